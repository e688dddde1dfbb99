<?php
/**
 * The site's choices of what to show.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Settings {
	public const MOST_PICKS = 12;

	private const DEFAULTS = array(
		'post_types'       => array( 'post' ),
		'closed_site'      => false,
		'after_content'    => true,
		'limit'            => 4,
		'surprise'         => 0.5,
		'heading'          => '',
		'show'             => array( 'image', 'why', 'date' ),
		'exclude_category' => '',
		'fallback'         => false,
		'campaign'         => '',
	);

	/** @return mixed A value of the same type as its default. */
	public static function get( string $name ) {
		return get_option( 'byway_settings', array() )[ $name ] ?? self::DEFAULTS[ $name ];
	}

	/** @param mixed $given What the form sent. An unticked box sends nothing. */
	public static function sanitize( $given ): array {
		$given = (array) $given;
		$text  = static fn ( string $name ): string => sanitize_text_field( $given[ $name ] ?? '' );
		$some  = static fn ( string $name, array $known ): array => array_values( array_intersect( $known, array_filter( (array) ( $given[ $name ] ?? array() ), 'is_string' ) ) );
		wp_parse_str( ltrim( trim( is_string( $given['campaign'] ?? null ) ? $given['campaign'] : '' ), '?' ), $campaign );
		return array(
			'post_types'       => $some( 'post_types', array_keys( self::post_type_choices() ) ),
			'closed_site'      => ! empty( $given['closed_site'] ),
			'after_content'    => ! empty( $given['after_content'] ),
			'limit'            => self::limit( $text( 'limit' ) ),
			'surprise'         => is_numeric( $text( 'surprise' ) ) ? max( 0.0, min( 1.0, (float) $text( 'surprise' ) ) ) : self::DEFAULTS['surprise'],
			'heading'          => $text( 'heading' ),
			'show'             => $some( 'show', self::DEFAULTS['show'] ),
			'exclude_category' => $text( 'exclude_category' ),
			'fallback'         => ! empty( $given['fallback'] ),
			'campaign'         => http_build_query( $campaign, '', '&' ),
		);
	}

	/** A number of picks as someone typed it. Anything else is the site's usual number. */
	public static function limit( string $typed ): int {
		return (int) $typed > 0 ? min( (int) $typed, self::MOST_PICKS ) : self::get( 'limit' );
	}

	/** @return array<string, string> Each type's label, by its name. */
	public static function post_type_choices(): array {
		$types = array_filter( get_post_types( array(), 'objects' ), 'is_post_type_viewable' );
		unset( $types['attachment'] );
		return wp_list_pluck( $types, 'label' );
	}
}
