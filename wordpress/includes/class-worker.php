<?php
/**
 * Does all that waits for Byway, in a request of its own: after a change, and every minute by WP-Cron.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Worker {
	private const EVENT = 'byway_work';

	/** In seconds. What is left then goes to a new request, before PHP's time limit ends this one. */
	private const TIME_SLICE = 15;

	public static function add_hooks(): void {
		add_filter( 'cron_schedules', array( self::class, 'add_schedule' ) );
		add_action( self::EVENT, array( self::class, 'run' ) );
		add_action( 'wp_loaded', array( self::class, 'on_loaded' ), PHP_INT_MAX );
	}

	public static function add_schedule( ?array $schedules ): array {
		$schedules[ self::EVENT ] = array(
			'interval' => MINUTE_IN_SECONDS,
			'display'  => 'Every minute',
		);
		return $schedules;
	}

	public static function unschedule(): void {
		wp_clear_scheduled_hook( self::EVENT );
	}

	/** It is not in wp-admin, where paywalls are off. Like wp-cron.php it is open to anyone, and does only what is due. */
	public static function url(): string {
		return home_url( '/?byway=work' );
	}

	public static function on_loaded(): void {
		if ( ! Connection::exists() ) {
			return;
		}
		if ( ! wp_next_scheduled( self::EVENT ) ) {
			wp_schedule_event( time(), self::EVENT, self::EVENT );
		}
		if ( Request::is_for( 'work' ) ) {
			self::run();
			exit;
		}
	}

	public static function wake_after_request(): void {
		add_action( 'shutdown', array( self::class, 'wake' ), PHP_INT_MAX );
	}

	public static function wake(): void {
		Request::finish();
		wp_remote_post(
			self::url(),
			array(
				'blocking'  => false,
				'timeout'   => 0.01,
				'sslverify' => apply_filters( 'https_local_ssl_verify', false ),
			)
		);
	}

	public static function run(): void {
		global $wpdb;
		Request::hang_up();
		$lock = 'byway_' . md5( DB_NAME . $wpdb->prefix );
		// One at a time, so that a slow Byway ties up one PHP process at most. The lock ends with its process.
		if ( ! Connection::exists() || '0' === $wpdb->get_var( $wpdb->prepare( 'SELECT GET_LOCK(%s, 0)', $lock ) ) ) {
			return;
		}
		$deadline = time() + self::TIME_SLICE;
		try {
			$is_unfinished = self::work( $deadline );
			Connection::note_failure( '' );
		} catch ( Failure $failure ) {
			Connection::note_failure( $failure->getMessage() );
			self::work_without_byway( $deadline );
			return;
		} finally {
			$wpdb->query( $wpdb->prepare( 'SELECT RELEASE_LOCK(%s)', $lock ) );
		}
		// Work that was queued a moment ago found the lock taken.
		if ( $is_unfinished || Outbox::count_waiting() > 0 || ( Sync::status()['trained'] && Lists::count_due() > 0 ) ) {
			self::wake_after_request();
		}
	}

	/**
	 * Takes the most urgent step again and again, and says whether time ran out.
	 *
	 * @throws Failure If Byway cannot be reached.
	 */
	private static function work( int $deadline ): bool {
		$status = null;
		while ( time() < $deadline ) {
			Object_Cache::forget_all();
			if ( Delivery::send_batch( Outbox::TAKEDOWN ) || Delivery::send_batch( Outbox::EDIT ) ) {
				$status = null;
			} elseif ( null === $status ) {
				Sync::compare_if_due();
				$status = Sync::check_status();
			} elseif ( $status['trained'] && Lists::fetch_next( Lists::SOON ) ) {
				continue;
			} elseif ( Delivery::send_batch( Outbox::SYNC ) ) {
				$status = null;
			} elseif ( ! $status['trained'] || ! Lists::fetch_next( Lists::SOMETIME ) ) {
				return false;
			}
		}
		return true;
	}

	/** What is hidden must leave this site's boxes even while Byway cannot be told. */
	private static function work_without_byway( int $deadline ): void {
		Delivery::hide_takedowns();
		do {
			Object_Cache::forget_all();
		} while ( Delivery::read_unsent() && time() < $deadline );
	}
}
