<?php
/**
 * Makes Byway and WordPress agree where no single edit tells of a change.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Sync {
	/** A transient that stands for a day after Byway's stories were compared with the posts. */
	public const COMPARED = 'byway_compared';

	/** After a training or a new rule, so many of the newest lists are fetched again. The others are when they are read. */
	private const RENEWED_LISTS = 1000;

	/** Sends every published post, and takes down the stories that are no longer posts. */
	public static function start(): void {
		if ( ! Connection::exists() ) {
			return;
		}
		Outbox::add_for_sync( self::published_ids() );
		update_option( 'byway_sync_total', Outbox::count_waiting(), false );
		delete_transient( self::COMPARED );
		Worker::wake_after_request();
	}

	/** @return string[] Straight from the table, since translation plugins narrow queries to one language. */
	public static function published_ids(): array {
		global $wpdb;
		$list = static fn ( array $names ): string => "'" . implode( "','", esc_sql( $names ) ) . "'";
		return $wpdb->get_col(
			"SELECT ID FROM $wpdb->posts WHERE post_password = '' AND post_type IN (" . $list( Settings::get( 'post_types' ) ) . ')' .
			' AND post_status IN (' . $list( array_filter( get_post_stati(), 'is_post_status_viewable' ) ) . ')'
		);
	}

	/**
	 * Once a day, queues a takedown for each story whose post has gone unnoticed, as by an edit of the database.
	 *
	 * @throws Failure If Byway cannot be reached.
	 */
	public static function compare_if_due(): void {
		if ( get_transient( self::COMPARED ) ) {
			return;
		}
		$listed = Connection::client( 30 )->request( 'GET', 'cms/posts' )['ids'];
		// A story that came from the feed alone goes by its GUID.
		$numbers = preg_filter( '/^(?:http.*[?&;]p=)?([1-9]\d{0,17})$/', '$1', $listed );
		foreach ( array_diff( $numbers, self::published_ids() ) as $post_id ) {
			Outbox::add( (int) $post_id, Outbox::TAKEDOWN );
		}
		set_transient( self::COMPARED, true, DAY_IN_SECONDS );
	}

	/**
	 * Asks Byway how it stands, and follows what its editors and trainings have changed.
	 *
	 * @throws Failure If Byway cannot be reached.
	 */
	public static function check_status(): array {
		$status = Connection::client( 10 )->request( 'GET', 'cms/status' );
		$before = self::status();
		foreach ( array_diff( $status['withheld'], $before['withheld'] ) as $post_id ) {
			Lists::remove_post( (int) $post_id );
		}
		foreach ( array_diff( $before['withheld'], $status['withheld'] ) as $post_id ) {
			Lists::renew_after_change( (int) $post_id, Lists::SOON );
		}
		if ( $status['edition'] !== $before['edition'] ) {
			Lists::renew_newest( self::RENEWED_LISTS );
		}
		update_option( 'byway_status', $status, false );
		return $status;
	}

	/** Byway's last answer to `check_status`. */
	public static function status(): array {
		return get_option( 'byway_status', array() ) + array(
			'stories'  => 0,
			'trained'  => false,
			'edition'  => '',
			'withheld' => array(),
		);
	}
}
