<?php
/**
 * A post's body as a visitor gets it, so that no paywall needs to be known by name.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Visitor_View {
	/** A post is for members if a visitor sees less than this share of its words. */
	private const LEAST_SEEN = 0.5;

	/** A run of text is the author's if this share of its words are. Themes and plugins change a word here and there. */
	private const LEAST_OWN = 0.75;

	private static bool $is_rendering = false;

	/** While it is, the box of picks stays out of the content. */
	public static function is_rendering(): bool {
		return self::$is_rendering;
	}

	/** The HTML that a visitor gets, without the text that plugins add around it. Null if most of the post is held back. */
	public static function of( \WP_Post $post ): ?string {
		list( $written, $seen ) = self::render( $post );

		// Shortcodes' tags and the addresses of embeds are not words that anyone is meant to see.
		$prose = self::words( preg_replace( '#\[/?[a-z][^\[\]]*\]|https?://[^\s<>"]+#i', ' ', $written ) ?? '' );
		if ( ! $prose ) {
			// A page builder may keep the text elsewhere.
			return $seen;
		}
		if ( self::share( $prose, self::words( $seen ) ) < self::LEAST_SEEN ) {
			return null;
		}
		$own    = self::words( $written );
		$is_own = static fn ( string $part ): bool => '<' === substr( $part, 0, 1 ) || self::share( self::words( $part ), $own ) >= self::LEAST_OWN;
		return implode( '', array_filter( wp_html_split( $seen ), $is_own ) );
	}

	/**
	 * Runs the post through the filters of its own page, with nobody logged in.
	 *
	 * @return string[] Its blocks alone, and then the filtered content.
	 */
	private static function render( \WP_Post $post ): array {
		$user  = get_current_user_id();
		$outer = array( $GLOBALS['wp_query'], $GLOBALS['wp_the_query'], $GLOBALS['post'] ?? null );
		$query = new \WP_Query();
		$query->parse_query( array( 'p' => $post->ID ) );
		$query->posts      = array( $post );
		$query->post       = $post;
		$query->post_count = 1;
		$query->get_queried_object();

		wp_set_current_user( 0 );
		$GLOBALS['wp_query']     = $query;
		$GLOBALS['wp_the_query'] = $query;
		self::$is_rendering      = true;
		ob_start();
		try {
			$query->the_post();
			return array( do_blocks( $post->post_content ), (string) apply_filters( 'the_content', $post->post_content ) );
		} finally {
			ob_end_clean();
			self::$is_rendering = false;
			list( $GLOBALS['wp_query'], $GLOBALS['wp_the_query'], $GLOBALS['post'] ) = $outer;
			wp_set_current_user( $user );
		}
	}

	/** @return array<string, int> The different words of some HTML, as keys. */
	private static function words( string $html ): array {
		$text = html_entity_decode( wp_strip_all_tags( str_replace( '<', ' <', $html ) ), ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		// Typography plugins put soft hyphens into words.
		preg_match_all( '/[\p{L}\p{M}]+/u', str_replace( "\u{AD}", '', $text ), $words );
		return array_flip( array_map( 'strtolower', $words[0] ?? array() ) );
	}

	private static function share( array $words, array $among ): float {
		return $words ? count( array_intersect_key( $words, $among ) ) / count( $words ) : 1.0;
	}
}
