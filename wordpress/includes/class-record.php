<?php
/**
 * What Byway is told about a post.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Record {
	/** The custom fields that a record is made from. */
	public const META_KEYS = array( '_thumbnail_id', 'geo_latitude', 'geo_longitude', 'geo_public' );

	/** In bytes. The start of a longer post is enough to find its picks. */
	private const LONGEST_BODY = 900000;

	/**
	 * Of a post that is not public, Byway gets the number and the reason, and none of its words.
	 *
	 * @throws Failure If no visitor can read any of the site.
	 */
	public static function of( int $post_id ): array {
		$name   = array( 'id' => (string) $post_id );
		$hidden = Visibility::why_hidden( $post_id );
		if ( $hidden ) {
			return $name + array( 'hidden' => $hidden );
		}
		$post     = get_post( $post_id );
		$language = self::language_of( $post );
		// WPML gives every post the address of the request's language, unless it is asked for another.
		$url  = apply_filters( 'wpml_permalink', get_permalink( $post ), $language );
		$html = Visitor_View::of( $post, $url );
		if ( null === $html ) {
			return $name + array( 'hidden' => Visibility::MEMBERS_ONLY );
		}

		$terms  = wp_list_pluck( Visibility::terms_of( $post ), 'name' );
		$fields = array(
			'url'        => $url,
			'title'      => $post->post_title,
			'html'       => self::shortened( $html ),
			'excerpt'    => self::shortened( $post->post_excerpt ),
			'published'  => get_post_time( DATE_ATOM, false, $post ),
			'author'     => get_the_author_meta( 'display_name', (int) $post->post_author ),
			'categories' => array_values( array_diff( $terms, array( 'Uncategorized', __( 'Uncategorized', 'default' ) ) ) ),
			'language'   => $language,
			'image'      => get_the_post_thumbnail_url( $post, 'medium_large' ),
		);
		if ( '0' !== get_post_meta( $post_id, 'geo_public', true ) ) {
			$fields['lat'] = (string) filter_var( get_post_meta( $post_id, 'geo_latitude', true ) );
			$fields['lon'] = (string) filter_var( get_post_meta( $post_id, 'geo_longitude', true ) );
		}
		return $name + array_filter( $fields );
	}

	/** The language that Polylang or WPML has for the post. Otherwise Byway tells it from the text. */
	public static function language_of( \WP_Post $post ): ?string {
		if ( function_exists( 'pll_get_post_language' ) ) {
			$locale = pll_get_post_language( $post->ID, 'locale' );
			return $locale ? $locale : null;
		}
		$details = apply_filters( 'wpml_post_language_details', null, $post->ID );
		return is_array( $details ) ? $details['language_code'] ?? null : null;
	}

	/** A character that is cut in two is mended when the request is encoded. */
	public static function shortened( string $html ): string {
		return substr( $html, 0, self::LONGEST_BODY );
	}
}
