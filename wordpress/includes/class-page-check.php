<?php
/**
 * Asks the site for a post's page as a visitor would, to notice a paywall that acts only there.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Page_Check {
	/** The check's parameter comes back in this header, unless the page is from a cache. */
	private const HEADER = 'X-Byway-Check';

	private const MOST_REDIRECTS = 5;

	/** Some paywalls pretend that the post does not exist. */
	private const REFUSALS = array( 401, 402, 403, 404, 410 );

	/** Some sites cannot send a request to themselves. Once is enough to find that out. */
	private static bool $is_unreachable = false;

	public static function add_hooks(): void {
		add_action( 'send_headers', array( self::class, 'mark_answer' ) );
	}

	/** Whether the present request is a check. */
	public static function is_answering(): bool {
		return '' !== self::asked_mark();
	}

	public static function mark_answer(): void {
		if ( self::is_answering() ) {
			defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
			nocache_headers();
			header( self::HEADER . ': ' . self::asked_mark() );
		}
	}

	/**
	 * The HTML of all the post's pages. It is false if visitors are turned away, and null if there is no page to go by.
	 *
	 * @return string|false|null
	 * @throws Failure If the whole site turns visitors away, which says nothing about this post.
	 */
	public static function pages_of( \WP_Post $post, string $url ) {
		/**
		 * Filters whether a post's page is fetched, to see how much of it a visitor can read.
		 *
		 * @param bool     $is_checked True.
		 * @param \WP_Post $post       The post.
		 */
		if ( ! apply_filters( 'byway_check_page', true, $post ) ) {
			return null;
		}
		$first = self::visit( $url );
		if ( isset( $first['refusal'] ) ) {
			return self::is_site_closed( $first['refusal'] ) ? null : false;
		}
		if ( ! $first ) {
			return null;
		}
		$html  = $first['html'];
		$count = generate_postdata( $post )['numpages'];
		for ( $page = 2; $page <= $count; $page++ ) {
			$html .= self::visit( add_query_arg( 'page', $page, $url ) )['html'] ?? '';
		}
		return $html;
	}

	/** @throws Failure If it is, and the admin has not said to send its posts all the same. */
	private static function is_site_closed( string $refusal ): bool {
		$is_closed = ( self::visit( home_url( '/' ) )['refusal'] ?? null ) === $refusal;
		if ( $is_closed && ! Settings::get( 'closed_site' ) ) {
			/* translators: %s: an HTTP status or a path. */
			throw new Failure( sprintf( __( 'No posts are sent, because this site turns away a visitor who is not logged in (%s). To send them all the same, tick “Closed site” in Byway’s settings.', 'byway' ), $refusal ) );
		}
		return $is_closed;
	}

	/**
	 * @return array The page's `html`, or as `refusal` a status or the path that a visitor is sent to. Empty if it is out of reach.
	 * @throws \RuntimeException If the site can be reached, but this page gives no clear answer.
	 */
	private static function visit( string $url ): array {
		// A new address each time gets past most page caches.
		$mark    = uniqid( 'check-' );
		$cookies = array();
		for ( $hop = 0; $hop <= self::MOST_REDIRECTS; $hop++ ) {
			// Some plugins let an author point a post's address at another site.
			if ( self::$is_unreachable || ! self::is_own( $url ) ) {
				return array();
			}
			$marked   = add_query_arg( 'byway', $mark, $url );
			$response = self::request( 'GET', $marked, $cookies );
			if ( is_wp_error( $response ) ) {
				self::$is_unreachable = is_wp_error( self::request( 'HEAD', includes_url( 'images/blank.gif' ) ) );
				return self::$is_unreachable ? array() : array( 'html' => self::body_of( $response ) );
			}
			$status = (int) wp_remote_retrieve_response_code( $response );
			if ( in_array( $status, self::REFUSALS, true ) ) {
				return array( 'refusal' => "HTTP $status" );
			}
			if ( ! in_array( $status, array( 301, 302, 303, 307, 308 ), true ) ) {
				// A cache that ignores parameters may hold the page from before an edit or a paywall. It lets a POST through.
				$is_cached = 200 === $status && wp_remote_retrieve_header( $response, self::HEADER ) !== $mark;
				return array( 'html' => self::body_of( $is_cached ? self::request( 'POST', $marked, $cookies ) : $response ) );
			}
			$target = \WP_Http::make_absolute_url( current( (array) wp_remote_retrieve_header( $response, 'location' ) ), $url );
			// A permanent redirect, or one to the same page, only tidies the address.
			if ( ! in_array( $status, array( 301, 308 ), true ) && ( ! self::is_own( $target ) || self::page_of( $url ) !== self::page_of( $target ) ) ) {
				return array( 'refusal' => self::page_of( $target ) );
			}
			$url     = $target;
			$cookies = array_merge( $cookies, wp_remote_retrieve_cookies( $response ) );
		}
		throw self::no_answer( __( 'Too many redirects.', 'byway' ) );
	}

	/**
	 * @param array|\WP_Error $response The site's answer.
	 * @throws \RuntimeException If it is not a page.
	 */
	private static function body_of( $response ): string {
		$status = (int) wp_remote_retrieve_response_code( $response );
		if ( 200 !== $status ) {
			throw self::no_answer( is_wp_error( $response ) ? $response->get_error_message() : "HTTP $status" );
		}
		return wp_remote_retrieve_body( $response );
	}

	private static function no_answer( string $cause ): \RuntimeException {
		/* translators: %s: the network's error, or an HTTP status. */
		return new \RuntimeException( sprintf( __( 'Its page did not answer, so it is not known to be public: %s', 'byway' ), $cause ) );
	}

	/** @return array|\WP_Error */
	private static function request( string $method, string $url, array $cookies = array() ) {
		return wp_remote_request(
			$url,
			array(
				'method'      => $method,
				'cookies'     => $cookies,
				'timeout'     => 10,
				'redirection' => 0,
				'sslverify'   => apply_filters( 'https_local_ssl_verify', false ),
			)
		);
	}

	private static function asked_mark(): string {
		$mark = sanitize_key( $_GET['byway'] ?? '' );
		return 0 === strpos( $mark, 'check-' ) ? $mark : '';
	}

	private static function is_own( string $url ): bool {
		$host = static fn ( string $address ): string => preg_replace( '/^www\./', '', strtolower( (string) wp_parse_url( $address, PHP_URL_HOST ) ) );
		return $host( $url ) === $host( home_url() );
	}

	/** An address's path and, for a plain permalink, the post's number. */
	private static function page_of( string $url ): string {
		preg_match( '/[?&](p|page_id)=\d+/', $url, $number );
		return '/' . trim( (string) wp_parse_url( $url, PHP_URL_PATH ), '/' ) . ( $number[0] ?? '' );
	}
}
