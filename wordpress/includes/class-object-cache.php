<?php
/**
 * Drops the worker's copies of posts, since other requests edit them while it runs.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Object_Cache {
	public static function forget_all(): void {
		if ( self::can_forget_all() ) {
			wp_cache_flush_runtime();
		}
	}

	/** For a persistent cache that cannot do that. `clean_post_cache` would make page caches drop the page too. */
	public static function forget_post( int $post_id ): void {
		if ( self::can_forget_all() ) {
			return;
		}
		wp_cache_delete( $post_id, 'posts' );
		wp_cache_delete( $post_id, 'post_meta' );
		$post = get_post( $post_id );
		if ( ! $post ) {
			return;
		}
		clean_object_term_cache( $post_id, $post->post_type );
		foreach ( Visibility::terms_of( $post ) as $term ) {
			wp_cache_delete( $term->term_id, 'terms' );
			wp_cache_delete( $term->term_id, 'term_meta' );
		}
	}

	private static function can_forget_all(): bool {
		return ! wp_using_ext_object_cache() || wp_cache_supports( 'flush_runtime' );
	}
}
