<?php
/**
 * Whether a post is for everyone, by its present state. It is quick enough to ask on every page view.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

/** The marks of membership plugins are those that Byway knows in an export, in src/ingest/formats/wxr-plugins.ts. */
final class Visibility {
	public const GATE_KEYS = array(
		'_jetpack_newsletter_access',
		'_members_access_role',
		'_is_paid',
		'rcp_access_level',
		'rcp_subscription_level',
		'rcp_user_level',
		'_wpmem_block',
		'pms-content-restrict-user-status',
		'pms-content-restrict-subscription-plan',
		's2member_ccaps_req',
		'groups-read',
	);

	public const MEMBERS_ONLY = 'members-only';

	private const GATE_BLOCK     = '#<!-- wp:(jetpack/paywall|premium-content/|pmpro/membership|memberpress/protected)#';
	private const GATE_SHORTCODE = '#\[/(?!team)([a-z\d]+[_-])?(members(hip)?|member(ful)?(?=\])|restrict(ed)?|paywall|premium|private|protected|subscribers?|logged[_-]?in|mepr|s2if)([_-][\w-]+)?\]#i';
	private const GATE_TERM      = '/^#?((members?|subscribers?)[\s_-]?only|paywalled)$/i';
	private const OPEN_VALUES    = array( '', '0', 'everybody', 'none', 'all' );

	public static function is_public( int $post_id ): bool {
		return null === self::why_hidden( $post_id );
	}

	/** A status that Byway knows, or null for a public post. */
	public static function why_hidden( int $post_id ): ?string {
		$post = $post_id > 0 ? get_post( $post_id ) : null;
		if ( ! $post || ! self::has_wanted_type( $post ) ) {
			return 'deleted';
		}
		if ( ! is_post_publicly_viewable( $post ) ) {
			return in_array( $post->post_status, array( 'draft', 'pending', 'future', 'trash' ), true ) ? $post->post_status : 'private';
		}
		if ( '' !== $post->post_password ) {
			return 'password';
		}
		$is_gated = self::is_gated( $post );

		/**
		 * Filters whether a published post is sent to Byway and shown as a pick.
		 *
		 * @param bool     $is_public False if it is marked as being for members.
		 * @param \WP_Post $post      The post.
		 */
		if ( apply_filters( 'byway_is_public', ! $is_gated, $post ) ) {
			return null;
		}
		return $is_gated ? self::MEMBERS_ONLY : 'private';
	}

	public static function has_wanted_type( \WP_Post $post ): bool {
		return in_array( $post->post_type, Settings::get( 'post_types' ), true );
	}

	/** @return \WP_Term[] The post's categories and tags. */
	public static function terms_of( \WP_Post $post ): array {
		$terms = array_filter( array( get_the_terms( $post, 'category' ), get_the_terms( $post, 'post_tag' ) ), 'is_array' );
		return array_merge( array(), ...$terms );
	}

	private static function is_gated( \WP_Post $post ): bool {
		if ( preg_match( self::GATE_BLOCK, $post->post_content ) || preg_match( self::GATE_SHORTCODE, $post->post_content ) ) {
			return true;
		}
		foreach ( self::GATE_KEYS as $key ) {
			if ( self::restricts( get_post_meta( $post->ID, $key ) ) ) {
				return true;
			}
		}
		foreach ( self::terms_of( $post ) as $term ) {
			if ( preg_match( self::GATE_TERM, $term->name ) || self::restricts( get_term_meta( $term->term_id, 'rcp_restricted_meta' ) ) ) {
				return true;
			}
		}
		return false;
	}

	/** @param mixed $setting A word, a number, or lists of them. */
	private static function restricts( $setting ): bool {
		if ( is_array( $setting ) || is_object( $setting ) ) {
			return (bool) array_filter( (array) $setting, array( self::class, 'restricts' ) );
		}
		return ! in_array( strtolower( (string) $setting ), self::OPEN_VALUES, true );
	}
}
