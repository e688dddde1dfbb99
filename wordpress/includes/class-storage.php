<?php
/**
 * What the plugin keeps in the database.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Storage {
	public static function create_tables(): void {
		global $wpdb;
		require_once ABSPATH . 'wp-admin/includes/upgrade.php';
		$charset = $wpdb->get_charset_collate();
		dbDelta(
			"CREATE TABLE {$wpdb->prefix}byway_outbox (
				post_id bigint(20) unsigned NOT NULL,
				priority tinyint(3) unsigned NOT NULL,
				changes int(10) unsigned NOT NULL DEFAULT 0,
				queued_at bigint(20) NOT NULL,
				attempts int(10) unsigned NOT NULL DEFAULT 0,
				retry_at bigint(20) NOT NULL DEFAULT 0,
				problem text,
				was_read tinyint(1) NOT NULL DEFAULT 0,
				PRIMARY KEY  (post_id),
				KEY priority (priority,post_id)
			) $charset;
			CREATE TABLE {$wpdb->prefix}byway_lists (
				post_id bigint(20) unsigned NOT NULL,
				variant varchar(32) NOT NULL,
				filters text,
				heading text,
				fetched_at bigint(20) NOT NULL DEFAULT 0,
				ranker varchar(32) NOT NULL DEFAULT '',
				due tinyint(3) unsigned NOT NULL,
				changes int(10) unsigned NOT NULL DEFAULT 0,
				PRIMARY KEY  (post_id,variant),
				KEY due (due,post_id)
			) $charset;
			CREATE TABLE {$wpdb->prefix}byway_picks (
				post_id bigint(20) unsigned NOT NULL,
				variant varchar(32) NOT NULL,
				place tinyint(3) unsigned NOT NULL,
				pick_id bigint(20) unsigned NOT NULL,
				story varchar(64) NOT NULL,
				why text NOT NULL,
				PRIMARY KEY  (post_id,variant,place),
				KEY pick_id (pick_id)
			) $charset;"
		);
	}

	public static function remove(): void {
		global $wpdb;
		foreach ( array( 'outbox', 'lists', 'picks' ) as $table ) {
			$wpdb->query( "DROP TABLE IF EXISTS {$wpdb->prefix}byway_$table" );
		}
		foreach ( array( 'connection', 'settings', 'status', 'failure', 'version', 'sync_total' ) as $option ) {
			delete_option( "byway_$option" );
		}
		delete_transient( Sync::COMPARED );
		delete_post_meta_by_key( Rules::WAITING_PIN );
		Worker::unschedule();
	}
}
