<?php
/**
 * Editors' pins and blocks, which Byway keeps.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Rules {
	/** A custom field for each pin under a post that Byway does not have yet. */
	public const WAITING_PIN = '_byway_pin';

	/** @throws Failure If Byway cannot be reached. */
	public static function pin( int $post_id, int $pick_id, bool $is_on ): void {
		delete_post_meta( $post_id, self::WAITING_PIN, $pick_id );
		try {
			self::set( self::pin_rule( $post_id, $pick_id ), $is_on );
			Lists::renew_after_change( $post_id, Lists::SOON );
		} catch ( Failure $failure ) {
			if ( 404 !== $failure->getCode() ) {
				throw $failure;
			}
			if ( $is_on ) {
				add_post_meta( $post_id, self::WAITING_PIN, $pick_id );
			}
		}
	}

	/** @throws Failure If Byway cannot be reached. */
	public static function block( int $post_id, bool $is_on ): void {
		$rule = array(
			'kind'  => 'block',
			'story' => (string) $post_id,
		);
		self::set( $rule, $is_on );
		Sync::check_status();
	}

	/** @return int[] The picks that will be pinned under the post once it is published. */
	public static function waiting_pins( int $post_id ): array {
		return array_map( 'intval', (array) get_post_meta( $post_id, self::WAITING_PIN ) );
	}

	/** @throws Failure If Byway cannot be reached. */
	public static function send_waiting_pins( int $post_id ): void {
		foreach ( self::waiting_pins( $post_id ) as $pick_id ) {
			try {
				self::set( self::pin_rule( $post_id, $pick_id ), true );
			} catch ( Failure $failure ) {
				// It is refused if the pick has gone in the meantime.
				if ( ! $failure->is_refusal() ) {
					throw $failure;
				}
			}
			delete_post_meta( $post_id, self::WAITING_PIN, $pick_id );
		}
	}

	private static function pin_rule( int $post_id, int $pick_id ): array {
		return array(
			'kind'  => 'pin',
			'story' => (string) $pick_id,
			'on'    => (string) $post_id,
		);
	}

	/** Adding a rule that exists changes nothing, and tells the id by which to remove it. */
	private static function set( array $rule, bool $is_on ): void {
		$client = Connection::client( 10 );
		$added  = $client->request( 'POST', 'rules', array(), $rule );
		if ( ! $is_on ) {
			$client->request( 'DELETE', 'rules/' . rawurlencode( $added['id'] ) );
		}
	}
}
