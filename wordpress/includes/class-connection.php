<?php
/**
 * Which Byway this site talks to, and whether that works.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Connection {
	/**
	 * Tests an address and a token, and keeps them. The admin token is swapped for one that reaches this site's stories only.
	 *
	 * @throws Failure If they do not work.
	 */
	public static function open( string $address, string $token ): void {
		$address = untrailingslashit( trim( $address ) );
		$token   = trim( $token );
		if ( ! preg_match( '#^https?://[^\s/?\#@]+(/[^\s?\#]*)?$#i', $address ) ) {
			throw new Failure( __( 'Give the whole address of Byway, such as https://picks.example.org or http://127.0.0.1:4747.', 'byway' ) );
		}
		$wrong_token = new Failure( __( 'Byway does not know this token.', 'byway' ) );
		if ( ! preg_match( '/^[ -~]+$/', $token ) ) {
			throw $wrong_token;
		}

		$client  = new Client( $address, $token, 10 );
		$session = $client->request( 'GET', 'session' );
		if ( ! empty( $session['admin'] ) ) {
			$session = $client->request( 'POST', 'tokens', array(), array( 'site' => get_option( 'home' ) ) );
			$token   = $session['token'];
		}
		if ( empty( $session['source'] ) ) {
			throw $wrong_token;
		}
		if ( self::site_key( $session['site'] ) !== self::site_key( get_option( 'home' ) ) ) {
			/* translators: 1: the token's site, 2: this site. */
			throw new Failure( sprintf( __( 'This token is for %1$s, and this site is %2$s.', 'byway' ), $session['site'], get_option( 'home' ) ) );
		}

		Storage::create_tables();
		update_option(
			'byway_connection',
			array(
				'address' => $address,
				'token'   => $token,
				'source'  => $session['source'],
				'site'    => self::site_key( get_option( 'home' ) ),
			)
		);
		self::note_failure( '' );
	}

	public static function exists(): bool {
		return '' !== self::get( 'token' );
	}

	/** A staging copy has the live site's token, and must not change the live site's stories. */
	public static function has_moved(): bool {
		return self::exists() && self::get( 'site' ) !== self::site_key( get_option( 'home' ) );
	}

	public static function get( string $name ): string {
		return get_option( 'byway_connection', array() )[ $name ] ?? '';
	}

	/** @throws Failure If this site may not use the connection. */
	public static function client( int $timeout ): Client {
		if ( ! self::exists() || self::has_moved() ) {
			throw new Failure( __( 'This site is not connected to Byway at its present address. Connect it under Settings → Byway.', 'byway' ) );
		}
		return new Client( self::get( 'address' ), self::get( 'token' ), $timeout );
	}

	/** Why the last attempt to reach Byway failed, or "" if it did not. */
	public static function failure(): string {
		return (string) get_option( 'byway_failure', '' );
	}

	public static function note_failure( string $message ): void {
		update_option( 'byway_failure', $message, false );
	}

	/** It is a hash, so that the search and replace that makes a staging copy leaves it as it is. */
	private static function site_key( string $url ): string {
		return md5( strtolower( untrailingslashit( preg_replace( '#^(https?://)?(www\.)?#i', '', $url ) ) ) );
	}
}
