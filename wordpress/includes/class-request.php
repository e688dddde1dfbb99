<?php
/**
 * Requests that go on after their answer has been sent.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Request {
	/** Whether this is a POST to `/?byway=TASK`. Page caches let a POST through. */
	public static function is_for( string $task ): bool {
		return ! is_admin() && 'post' === sanitize_key( $_SERVER['REQUEST_METHOD'] ?? '' ) && sanitize_key( $_GET['byway'] ?? '' ) === $task;
	}

	/** Sends an empty answer at once, so that whoever asked does not wait for what follows. */
	public static function hang_up(): void {
		if ( 'cli' === PHP_SAPI || headers_sent() ) {
			return;
		}
		ignore_user_abort( true );
		header( 'Content-Length: 0' );
		header( 'Connection: close' );
		wp_ob_end_flush_all();
		flush();
		self::finish();
	}

	/** Ends the answer, on the servers that can. */
	public static function finish(): void {
		if ( function_exists( 'fastcgi_finish_request' ) ) {
			fastcgi_finish_request();
		} elseif ( function_exists( 'litespeed_finish_request' ) ) {
			litespeed_finish_request();
		}
	}
}
