<?php
/**
 * The posts that Byway has yet to be told about. A row only names its post, which is read when it is sent.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Outbox {
	/** Priorities. */
	public const SYNC     = 0;
	public const EDIT     = 1;
	public const TAKEDOWN = 2;

	private const BATCH_SIZE = 25;

	public static function add( int $post_id, int $priority ): void {
		global $wpdb;
		$wpdb->query(
			$wpdb->prepare(
				"INSERT INTO {$wpdb->prefix}byway_outbox (post_id, priority, queued_at) VALUES (%d, %d, %d)
				ON DUPLICATE KEY UPDATE priority = VALUES(priority), changes = changes + 1, attempts = 0, retry_at = 0, problem = NULL, was_read = 0",
				$post_id,
				$priority,
				time()
			)
		);
	}

	/** @param int[] $post_ids Posts to send once the edits have gone. */
	public static function add_for_sync( array $post_ids ): void {
		global $wpdb;
		$row = static fn ( $id ): string => sprintf( '(%d, %d, %d)', $id, self::SYNC, time() );
		foreach ( array_chunk( $post_ids, 1000 ) as $chunk ) {
			$wpdb->query(
				"INSERT INTO {$wpdb->prefix}byway_outbox (post_id, priority, queued_at) VALUES " . implode( ',', array_map( $row, $chunk ) ) .
				' ON DUPLICATE KEY UPDATE changes = changes + 1, attempts = 0, retry_at = 0, problem = NULL, was_read = 0'
			);
		}
	}

	/** @return object[] The rows to send next. One that has failed before goes alone, so that it holds up no other. */
	public static function next_batch( int $priority ): array {
		global $wpdb;
		$fresh = $wpdb->get_results( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}byway_outbox WHERE priority = %d AND attempts = 0 ORDER BY post_id DESC LIMIT %d", $priority, self::BATCH_SIZE ) );
		return $fresh ? $fresh : $wpdb->get_results( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}byway_outbox WHERE priority = %d AND retry_at <= %d LIMIT 1", $priority, time() ) );
	}

	/** @return object[] Rows whose posts have not been read since they changed, edits first. */
	public static function next_unread(): array {
		global $wpdb;
		return $wpdb->get_results( $wpdb->prepare( "SELECT * FROM {$wpdb->prefix}byway_outbox WHERE priority < %d AND was_read = 0 AND retry_at <= %d ORDER BY priority DESC, post_id DESC LIMIT %d", self::TAKEDOWN, time(), self::BATCH_SIZE ) );
	}

	/** Counts a failure, and puts the row off for a minute, then two, and at most about an hour. */
	public static function postpone( object $row, string $problem ): void {
		self::update(
			$row,
			array(
				'attempts' => $row->attempts + 1,
				'retry_at' => time() + MINUTE_IN_SECONDS * 2 ** min( (int) $row->attempts, 6 ),
				'problem'  => $problem,
			)
		);
	}

	/** Undoes `postpone`. */
	public static function restore( object $row ): void {
		self::update( $row, wp_array_slice_assoc( (array) $row, array( 'attempts', 'retry_at', 'priority', 'was_read' ) ) );
	}

	/** This and `remove` leave a row alone if its post has changed again since the row was read. */
	private static function update( object $row, array $columns ): void {
		global $wpdb;
		$wpdb->update( "{$wpdb->prefix}byway_outbox", $columns, self::key_of( $row ) );
	}

	public static function remove( object $row ): void {
		global $wpdb;
		$wpdb->delete( "{$wpdb->prefix}byway_outbox", self::key_of( $row ) );
	}

	/** How many posts wait for their turn, leaving out those that have failed. */
	public static function count_waiting(): int {
		global $wpdb;
		return (int) $wpdb->get_var( "SELECT COUNT(*) FROM {$wpdb->prefix}byway_outbox WHERE attempts = 0" );
	}

	/** @return int[] The posts whose edit has not arrived. */
	public static function edited(): array {
		global $wpdb;
		return array_map( 'intval', $wpdb->get_col( $wpdb->prepare( "SELECT post_id FROM {$wpdb->prefix}byway_outbox WHERE priority = %d", self::EDIT ) ) );
	}

	/** @return int[] The posts whose takedown was queued by then and has not arrived. */
	public static function takedowns( int $queued_by ): array {
		global $wpdb;
		$query = $wpdb->prepare( "SELECT post_id FROM {$wpdb->prefix}byway_outbox WHERE priority = %d AND queued_at <= %d", self::TAKEDOWN, $queued_by );
		return array_map( 'intval', $wpdb->get_col( $query ) );
	}

	/** @return object[] The newest rows that have failed, each with its `problem`. */
	public static function problems(): array {
		global $wpdb;
		return $wpdb->get_results( "SELECT post_id, problem FROM {$wpdb->prefix}byway_outbox WHERE attempts > 0 ORDER BY post_id DESC LIMIT 20" );
	}

	private static function key_of( object $row ): array {
		return array(
			'post_id' => $row->post_id,
			'changes' => $row->changes,
		);
	}
}
