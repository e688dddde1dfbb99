<?php
/**
 * Tells the admin what needs their attention.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Notices {
	private const MOST_NAMED = 5;

	public static function add_hooks(): void {
		add_action( 'admin_notices', array( self::class, 'show' ) );
		add_action( 'admin_footer', array( self::class, 'wake_worker' ) );
	}

	public static function show(): void {
		if ( ! current_user_can( 'manage_options' ) ) {
			return;
		}
		if ( ! Connection::exists() ) {
			if ( 'plugins' === get_current_screen()->id ) {
				self::print_notice( 'info', __( 'Byway shows no picks until it is connected.', 'byway' ) );
			}
			return;
		}
		if ( Connection::has_moved() ) {
			self::print_notice( 'warning', __( 'This site has a new address, so nothing is sent to Byway. Connect it again, unless it is a copy of the live site.', 'byway' ) );
			return;
		}

		$failure = Connection::failure();
		// While all is well, a takedown is on its way for a moment, and that needs no notice.
		$late = Outbox::takedowns( '' === $failure ? time() - MINUTE_IN_SECONDS : time() );
		if ( $late ) {
			/* translators: 1: a number, 2: headlines. */
			$message = _n(
				'Byway has not yet been told that %1$d post was taken down: %2$s. It is hidden from the picks on this site, but Byway may still show it elsewhere.',
				'Byway has not yet been told that %1$d posts were taken down: %2$s. They are hidden from the picks on this site, but Byway may still show them elsewhere.',
				count( $late ),
				'byway'
			);
			$names   = implode( ', ', array_map( array( self::class, 'name' ), array_slice( $late, 0, self::MOST_NAMED ) ) );
			self::print_notice( 'error', sprintf( $message, count( $late ), count( $late ) > self::MOST_NAMED ? "{$names}…" : $names ) . " $failure" );
		}
	}

	/** A site that cannot send a request to itself, as in some containers, has its worker started by the editors' browsers. */
	public static function wake_worker(): void {
		if ( Connection::exists() && current_user_can( 'edit_posts' ) && ( Outbox::count_waiting() > 0 || Lists::count_due() > 0 ) ) {
			wp_print_inline_script_tag( 'fetch(' . wp_json_encode( Worker::url() ) . ', { method: "POST", mode: "no-cors", credentials: "omit" });' );
		}
	}

	public static function name( int $post_id ): string {
		/* translators: %d: a post's id. */
		return get_post( $post_id ) ? '“' . Box::headline( $post_id ) . '”' : sprintf( __( 'deleted post %d', 'byway' ), $post_id );
	}

	private static function print_notice( string $kind, string $message ): void {
		printf(
			'<div class="notice notice-%s byway-notice"><p>%s <a href="%s">%s</a></p></div>',
			esc_attr( $kind ),
			esc_html( $message ),
			esc_url( Settings_Page::url() ),
			esc_html__( 'Byway’s settings', 'byway' )
		);
	}
}
