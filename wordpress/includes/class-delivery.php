<?php
/**
 * Sends the outbox to Byway.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Delivery {
	/** A request stops growing at this size, to stay below Byway's limit. */
	private const BATCH_BYTES = 500000;

	/** Or after this long, on a site whose pages are slow. */
	private const BATCH_SECONDS = 5;

	/**
	 * Sends one batch, and says whether there was any.
	 *
	 * @throws Failure If Byway cannot be reached. The rows stay, and go again at the next run.
	 */
	public static function send_batch( int $priority ): bool {
		$rows = Outbox::next_batch( $priority );
		if ( ! $rows ) {
			return false;
		}
		$version = self::next_version();
		$records = self::read( $rows );
		$rows    = array_intersect_key( array_column( $rows, null, 'post_id' ), $records );
		$body    = array(
			'version' => $version,
			'posts'   => array_values( $records ),
		);
		try {
			$problems = array_column( Connection::client( 30 )->request( 'POST', 'cms/posts', array(), $body )['refused'], 'why', 'id' );
		} catch ( Failure $failure ) {
			if ( ! in_array( $failure->getCode(), array( 400, 413 ), true ) ) {
				throw $failure;
			}
			$problems = array_fill_keys( array_keys( $rows ), $failure->getMessage() );
		}

		foreach ( $rows as $post_id => $row ) {
			if ( isset( $problems[ $post_id ] ) ) {
				Outbox::postpone( $row, $problems[ $post_id ] );
				continue;
			}
			if ( ! isset( $records[ $post_id ]['hidden'] ) ) {
				Rules::send_waiting_pins( $post_id );
				self::renew_lists( $post_id, Outbox::SYNC !== $priority );
			}
			Outbox::remove( $row );
		}
		return true;
	}

	/** While Byway is down only the first batch is read, and the other takedowns must leave cached pages too. */
	public static function hide_takedowns(): void {
		array_map( array( Lists::class, 'remove_post' ), Outbox::takedowns( time() ) );
	}

	/** Reads a batch without sending it, to find the posts that only rendering shows to be hidden. Says whether to go on. */
	public static function read_unsent(): bool {
		$rows = Outbox::next_unread();
		try {
			self::read( $rows );
		} catch ( Failure $failure ) {
			return false;
		}
		return (bool) $rows;
	}

	/**
	 * @param object[] $rows The outbox's rows.
	 * @return array<int, array> The records of as many as one request takes, by post id.
	 * @throws Failure If no post can be read.
	 */
	private static function read( array $rows ): array {
		$records  = array();
		$bytes    = 0;
		$deadline = time() + self::BATCH_SECONDS;
		foreach ( $rows as $row ) {
			$post_id = (int) $row->post_id;
			// The failure is noted first, because another plugin's filter may end the process.
			Outbox::postpone( $row, __( 'Another plugin or the theme stopped while rendering this post.', 'byway' ) );
			try {
				Object_Cache::forget_post( $post_id );
				$record = Record::of( $post_id );
			} catch ( Failure $failure ) {
				Outbox::restore( $row );
				throw $failure;
			} catch ( \Throwable $error ) {
				Outbox::postpone( $row, $error->getMessage() );
				continue;
			}
			if ( isset( $record['hidden'] ) ) {
				// Some paywalls show only now that the post is rendered. A sync also has posts that Byway never had.
				if ( Outbox::EDIT === (int) $row->priority || Lists::posts_that_pick( $post_id ) ) {
					$row->priority = Outbox::TAKEDOWN;
				}
				Lists::remove_post( $post_id );
			}
			$row->was_read = 1;
			Outbox::restore( $row );

			$records[ $post_id ] = $record;
			$bytes              += strlen( $record['html'] ?? '' );
			if ( $bytes > self::BATCH_BYTES || time() > $deadline ) {
				break;
			}
		}
		return $records;
	}

	private static function renew_lists( int $post_id, bool $was_edited ): void {
		Lists::renew_after_change( $post_id, $was_edited ? Lists::SOON : Lists::SOMETIME );
		if ( $was_edited ) {
			// Their cached pages have its old headline, address or picture.
			array_map( array( Page_Cache::class, 'purge' ), Lists::posts_that_pick( $post_id ) );
		}
	}

	/** The time in milliseconds, but always more than before. By it Byway ignores a request that a later one overtook. */
	private static function next_version(): float {
		$version = max( floor( microtime( true ) * 1000 ), (float) get_option( 'byway_version', 0 ) + 1 );
		update_option( 'byway_version', sprintf( '%.0f', $version ), false );
		return $version;
	}
}
