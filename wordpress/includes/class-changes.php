<?php
/**
 * Notices what is changed in WordPress, and puts it in the outbox. A save waits for nothing more than that.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Changes {
	public static function add_hooks(): void {
		add_action( 'transition_post_status', array( self::class, 'on_status' ), 10, 3 );
		add_action( 'post_updated', array( self::class, 'on_update' ), 10, 3 );
		// By this time other plugins have saved their fields, such as a paywall's.
		add_action( 'wp_after_insert_post', array( self::class, 'on_edit' ), PHP_INT_MAX );
		add_action( 'after_delete_post', array( self::class, 'on_delete' ), 10, 2 );
		add_action( 'set_object_terms', array( self::class, 'on_edit' ) );
		add_action( 'deleted_term_relationships', array( self::class, 'on_edit' ) );
		add_action( 'edited_term', array( self::class, 'on_term' ), 10, 3 );
		foreach ( array( 'added', 'updated', 'deleted' ) as $verb ) {
			add_action( "{$verb}_post_meta", array( self::class, 'on_meta' ), 10, 3 );
		}
		add_action( 'permalink_structure_changed', array( Sync::class, 'start' ) );
	}

	// Plugins fire these hooks too, with ids as strings or with arguments missing, so the parameters have no strict types.

	/**
	 * @param mixed $status     The new status.
	 * @param mixed $old_status The one before.
	 * @param mixed $post       The post.
	 */
	public static function on_status( $status, $old_status, $post ): void {
		$post = get_post( $post );
		if ( $post && Visibility::has_wanted_type( $post ) && ( is_post_status_viewable( $status ) || is_post_status_viewable( $old_status ) ) ) {
			self::queue( $post->ID );
		}
	}

	/**
	 * @param mixed $post_id The post's id.
	 * @param mixed $after   The post as it is now.
	 * @param mixed $before  The post as it was.
	 */
	public static function on_update( $post_id, $after = null, $before = null ): void {
		if ( ! $after instanceof \WP_Post || ! self::is_published( $before ) || ! Connection::exists() ) {
			return;
		}
		if ( $after->post_content !== $before->post_content || $after->post_title !== $before->post_title ) {
			// A reason may quote the very words that were corrected.
			Lists::forget_reasons( $before->ID );
		}
		self::queue( $before->ID );
	}

	/** @param mixed $post_id The post's id. */
	public static function on_edit( $post_id ): void {
		if ( $post_id && self::is_published( get_post( $post_id ) ) ) {
			self::queue( (int) $post_id );
		}
	}

	/**
	 * @param mixed $post_id The post's id.
	 * @param mixed $post    The post as it was.
	 */
	public static function on_delete( $post_id, $post = null ): void {
		if ( self::is_published( $post ) ) {
			self::queue( (int) $post_id );
		}
	}

	/**
	 * Other fields are left out, since a counter of views changes its field on every page view.
	 *
	 * @param mixed $meta_id The field's id or ids.
	 * @param mixed $post_id The post's id.
	 * @param mixed $key     The field's name.
	 */
	public static function on_meta( $meta_id, $post_id, $key ): void {
		if ( in_array( $key, array_merge( Record::META_KEYS, Visibility::GATE_KEYS ), true ) ) {
			self::on_edit( $post_id );
		}
	}

	/**
	 * A category's name is in its posts' records, its slug may be in their addresses, and it may now be for members.
	 *
	 * @param mixed $term_id  The term's id.
	 * @param mixed $row_id   Its id within its taxonomy.
	 * @param mixed $taxonomy The taxonomy's name.
	 */
	public static function on_term( $term_id, $row_id, $taxonomy ): void {
		if ( in_array( $taxonomy, array( 'category', 'post_tag' ), true ) && Connection::exists() ) {
			Outbox::add_for_sync( array_intersect( (array) get_objects_in_term( $term_id, $taxonomy ), Sync::published_ids() ) );
			Worker::wake_after_request();
		}
	}

	/** @param mixed $post What a hook gave as the post. */
	private static function is_published( $post ): bool {
		return $post instanceof \WP_Post && Visibility::has_wanted_type( $post ) && is_post_status_viewable( $post->post_status );
	}

	private static function queue( int $post_id ): void {
		if ( Connection::exists() ) {
			Outbox::add( $post_id, Visibility::is_public( $post_id ) ? Outbox::EDIT : Outbox::TAKEDOWN );
			Worker::wake_after_request();
		}
	}
}
