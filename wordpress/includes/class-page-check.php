<?php
/**
 * Asks the site for a post's page as a visitor would, to notice a paywall that redirects.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Page_Check {
	/** Some sites cannot send a request to themselves. Once is enough to find that out. */
	private static bool $is_unreachable = false;

	/** @throws Failure If the whole site turns visitors away, which says nothing about this post. */
	public static function turns_visitors_away( string $url ): bool {
		$refusal = self::refusal_at( $url );
		if ( null === $refusal || self::refusal_at( home_url( '/' ) ) !== $refusal ) {
			return null !== $refusal;
		}
		if ( Settings::get( 'closed_site' ) ) {
			return false;
		}
		/* translators: %s: an HTTP status or a path. */
		throw new Failure( sprintf( __( 'No posts are sent, because this site turns away a visitor who is not logged in (%s). To send them all the same, tick “Closed site” in Byway’s settings.', 'byway' ), $refusal ) );
	}

	/**
	 * The status that a visitor is refused with, or the path that they are sent to instead.
	 *
	 * @throws \RuntimeException If the site can be reached, but this page does not answer.
	 */
	private static function refusal_at( string $url ): ?string {
		// Some plugins let an author point a post's address at another site.
		if ( self::$is_unreachable || wp_parse_url( $url, PHP_URL_HOST ) !== wp_parse_url( home_url(), PHP_URL_HOST ) ) {
			return null;
		}
		// The parameter gets past page caches. For HEAD, WordPress stops before it loads the theme's template.
		$response = self::head( add_query_arg( 'byway', 'check', $url ) );
		if ( is_wp_error( $response ) ) {
			self::$is_unreachable = is_wp_error( self::head( includes_url( 'images/blank.gif' ) ) );
			if ( self::$is_unreachable ) {
				return null;
			}
			/* translators: %s: the network's error. */
			throw new \RuntimeException( sprintf( __( 'Its page did not answer, so it is not known to be public: %s', 'byway' ), $response->get_error_message() ) );
		}

		$status = (int) wp_remote_retrieve_response_code( $response );
		if ( in_array( $status, array( 401, 402, 403 ), true ) ) {
			return "HTTP $status";
		}
		$target = self::page_of( current( (array) wp_remote_retrieve_header( $response, 'location' ) ) );
		// A permanent redirect, or one to the same page, only tidies the address.
		return in_array( $status, array( 302, 303, 307 ), true ) && self::page_of( $url ) !== $target ? $target : null;
	}

	/** @return array|\WP_Error */
	private static function head( string $url ) {
		return wp_remote_head( $url, array( 'sslverify' => apply_filters( 'https_local_ssl_verify', false ) ) );
	}

	/** An address's path and, for a plain permalink, the post's number. */
	private static function page_of( string $url ): string {
		preg_match( '/[?&](p|page_id)=\d+/', $url, $number );
		return '/' . trim( (string) wp_parse_url( $url, PHP_URL_PATH ), '/' ) . ( $number[0] ?? '' );
	}
}
