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

	/** A run of text is the author's, or on the page, if this share of its words are. Themes and plugins change a word here and there. */
	private const LEAST_KEPT = 0.75;

	private static bool $is_rendering = false;

	/** While it is, the box of picks stays out of the content. */
	public static function is_rendering(): bool {
		return self::$is_rendering;
	}

	/**
	 * The HTML that a visitor gets, without the text that plugins add around it. Null if most of the post is held back.
	 *
	 * @throws Failure If no visitor can read any of the site.
	 */
	public static function of( \WP_Post $post, string $url ): ?string {
		list( $written, $html ) = self::render( $post );

		// Shortcodes' tags and the addresses of embeds are not words that anyone is meant to see.
		$prose = self::words( preg_replace( '#\[/?[a-z][^\[\]]*\]|https?://[^\s<>"]+#i', ' ', $written ) ?? '' );
		if ( self::share( $prose, self::words( $html ) ) < self::LEAST_SEEN ) {
			return null;
		}
		// With no prose, a page builder may keep the text elsewhere.
		$html = $prose ? self::keep_runs( $html, self::words( $written ), array( self::class, 'words' ) ) : $html;

		// Some paywalls add their filters only once WordPress is serving the post's own page.
		$pages = Page_Check::pages_of( $post, $url );
		if ( ! is_string( $pages ) ) {
			return false === $pages ? null : $html;
		}
		// A page's menus and teasers have many of any text's words, but not in its order.
		$shown = self::keep_runs( $html, self::words( $pages ) + self::word_pairs( $pages ), array( self::class, 'word_pairs' ) );
		return self::share( self::words( $html ), self::words( $shown ) ) < self::LEAST_SEEN ? null : $shown;
	}

	/** The HTML with only those runs of text whose terms are mostly among these. */
	private static function keep_runs( string $html, array $terms, callable $terms_of ): string {
		$is_kept = static fn ( string $part ): bool => '<' === substr( $part, 0, 1 ) || self::share( $terms_of( $part ), $terms ) >= self::LEAST_KEPT;
		return implode( '', array_filter( wp_html_split( $html ), $is_kept ) );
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
		return array_flip( self::words_in_order( $html ) );
	}

	/** @return array<string, int> Each word with the next, as keys. A lone word stands for itself. */
	private static function word_pairs( string $html ): array {
		$words = self::words_in_order( $html );
		$pairs = array_map( static fn ( string $word, string $next ): string => "$word $next", array_slice( $words, 0, -1 ), array_slice( $words, 1 ) );
		return array_flip( $pairs ? $pairs : $words );
	}

	/** @return string[] */
	private static function words_in_order( string $html ): array {
		$text = html_entity_decode( wp_strip_all_tags( str_replace( '<', ' <', $html ) ), ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		// One broken character anywhere in a page would make the pattern find nothing.
		$text = htmlspecialchars_decode( htmlspecialchars( $text, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8' ), ENT_NOQUOTES );
		// Typography plugins put soft hyphens into words.
		preg_match_all( '/[\p{L}\p{M}]+/u', str_replace( "\u{AD}", '', $text ), $words );
		return array_map( 'strtolower', $words[0] ?? array() );
	}

	private static function share( array $words, array $among ): float {
		return $words ? count( array_intersect_key( $words, $among ) ) / count( $words ) : 1.0;
	}
}
