<?php
/**
 * Tells page caches that a post's box has changed.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Page_Cache {
	public static function purge( int $post_id ): void {
		// WP Super Cache and WP Rocket listen for this. LiteSpeed Cache and W3 Total Cache have ways of their own.
		clean_post_cache( $post_id );
		do_action( 'litespeed_purge_post', $post_id );
		if ( function_exists( 'w3tc_flush_post' ) ) {
			w3tc_flush_post( $post_id );
		}

		/**
		 * Fires when the picks under a post have changed, for a cache or CDN to drop its page.
		 *
		 * @param int $post_id The post.
		 */
		do_action( 'byway_picks_changed', $post_id );
	}
}
