<?php
/**
 * Takes views and clicks to a Byway that readers cannot reach themselves.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Counts {
	private const LONGEST_EVENT = 1000;

	public static function add_hooks(): void {
		add_action( 'after_setup_theme', array( self::class, 'relay' ) );
	}

	/** Where a reader's browser sends them. Straight to Byway, they cost WordPress nothing. */
	public static function url(): string {
		$public_url = Sync::status()['publicUrl'] ?? null;
		return $public_url ? untrailingslashit( $public_url ) . '/api/v1/events' : home_url( '/?byway=count' );
	}

	public static function relay(): void {
		if ( ! Request::is_for( 'count' ) ) {
			return;
		}
		$event = json_decode( (string) file_get_contents( 'php://input', false, null, 0, self::LONGEST_EVENT ), true );
		Request::hang_up();
		if ( is_array( $event ) && Connection::exists() && ! Connection::has_moved() && '' === Connection::failure() ) {
			try {
				// With no token, so that Byway's limit on counts holds.
				( new Client( Connection::get( 'address' ), '', 2 ) )->request( 'POST', 'events', array(), $event );
			} catch ( Failure $failure ) {
				// Counts pause until the worker gets through again, so that they do not tie up PHP's processes.
				if ( 0 === $failure->getCode() ) {
					Connection::note_failure( $failure->getMessage() );
				}
			}
		}
		exit;
	}
}
