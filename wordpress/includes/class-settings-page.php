<?php
/**
 * Settings → Byway.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Settings_Page {
	public static function add_hooks(): void {
		add_action( 'admin_menu', array( self::class, 'add_page' ) );
		add_action( 'admin_init', array( self::class, 'register_settings' ) );
		add_action( 'rest_api_init', array( self::class, 'add_route' ) );
		add_action( 'admin_post_byway', array( self::class, 'on_button' ) );
		add_action( 'add_option_byway_settings', array( self::class, 'on_settings' ) );
		add_action( 'update_option_byway_settings', array( self::class, 'on_settings' ) );
		add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), array( self::class, 'add_link' ) );
	}

	public static function url(): string {
		return admin_url( 'options-general.php?page=byway' );
	}

	public static function add_page(): void {
		add_options_page( 'Byway', 'Byway', 'manage_options', 'byway', array( self::class, 'render' ) );
	}

	public static function add_link( array $links ): array {
		return array_merge( array( sprintf( '<a href="%s">%s</a>', esc_url( self::url() ), esc_html__( 'Settings', 'byway' ) ) ), $links );
	}

	/** WordPress checks the capability and the nonce of this form. */
	public static function register_settings(): void {
		register_setting( 'byway', 'byway_settings', array( 'sanitize_callback' => array( Settings::class, 'sanitize' ) ) );
	}

	/** @param mixed $before The old settings, or the option's name if there were none. */
	public static function on_settings( $before ): void {
		if ( ! Connection::exists() ) {
			return;
		}
		if ( ( $before['post_types'] ?? array( 'post' ) ) !== Settings::get( 'post_types' ) ) {
			Sync::start();
		}
		Lists::renew_newest( PHP_INT_MAX );
		Worker::wake_after_request();
	}

	public static function add_route(): void {
		register_rest_route(
			'byway/v1',
			'/progress',
			array(
				'callback'            => array( self::class, 'progress' ),
				'permission_callback' => static fn (): bool => current_user_can( 'manage_options' ),
			)
		);
	}

	public static function render(): void {
		if ( Connection::exists() ) {
			wp_enqueue_script( 'byway-settings' );
		}
		require __DIR__ . '/settings-form.php';
	}

	/** On a network, the address decides where the shared server sends requests, so a single site's admin may not set it. */
	public static function may_connect(): bool {
		return current_user_can( is_multisite() ? 'manage_network_options' : 'manage_options' );
	}

	public static function on_button(): void {
		check_admin_referer( 'byway' );
		$button = sanitize_key( $_POST['button'] ?? '' );
		if ( ! ( 'connect' === $button ? self::may_connect() : current_user_can( 'manage_options' ) ) ) {
			wp_die( esc_html__( 'You are not allowed to change Byway’s connection.', 'byway' ), 403 );
		}
		try {
			add_settings_error( 'byway', 'byway', esc_html( self::act( $button ) ), 'success' );
		} catch ( Failure $failure ) {
			add_settings_error( 'byway', 'byway', esc_html( $failure->getMessage() ) );
		}
		set_transient( 'settings_errors', get_settings_errors(), 30 );
		wp_safe_redirect( add_query_arg( 'settings-updated', 'true', self::url() ) );
		exit;
	}

	/** @throws Failure If Byway cannot be reached, or refuses the token. */
	private static function act( string $button ): string {
		if ( 'connect' === $button ) {
			$typed = static fn ( string $name ): string => (string) filter_var( wp_unslash( $_POST[ $name ] ?? '' ) );
			Connection::open( $typed( 'address' ), $typed( 'token' ) );
			Sync::start();
			return __( 'Connected to Byway.', 'byway' );
		}
		Sync::check_status();
		Connection::note_failure( '' );
		if ( 'sync' === $button ) {
			Sync::start();
			return __( 'All posts are being sent again.', 'byway' );
		}
		Worker::wake_after_request();
		return __( 'The connection works.', 'byway' );
	}

	/** What the worker is doing, in words. `share` is how much of the sending is done, or null for work of unknown length. */
	public static function progress(): array {
		if ( ! Connection::exists() ) {
			return self::stage( '', false );
		}
		$waiting = Outbox::count_waiting();
		$due     = Lists::count_due();
		$status  = Sync::status();
		if ( '' !== Connection::failure() ) {
			/* translators: 1: an error, 2: a number. */
			return self::stage( sprintf( __( '%1$s — Changes waiting to be sent: %2$d. They are tried again every minute.', 'byway' ), Connection::failure(), $waiting ), true );
		}
		if ( $waiting > 0 || ! get_transient( Sync::COMPARED ) ) {
			$total = max( 1, $waiting, (int) get_option( 'byway_sync_total' ) );
			/* translators: %s: a number. */
			return self::stage( sprintf( __( 'Sending posts: %s to go.', 'byway' ), number_format_i18n( $waiting ) ), true, 1 - $waiting / $total );
		}
		if ( 0 === $status['stories'] && 0 === $due ) {
			return self::stage( __( 'There are no public posts to pick from yet.', 'byway' ), false );
		}
		if ( ! $status['trained'] ) {
			return self::stage( __( 'All posts are sent. Byway is learning their topics, which it starts by itself within half a minute.', 'byway' ), true );
		}
		if ( $due > 0 ) {
			/* translators: %s: a number. */
			return self::stage( sprintf( __( 'Fetching picks: %s to go.', 'byway' ), number_format_i18n( $due ) ), true );
		}
		/* translators: %s: a number. */
		return self::stage( sprintf( _n( 'Up to date. Byway has %s public post.', 'Up to date. Byway has %s public posts.', $status['stories'], 'byway' ), number_format_i18n( $status['stories'] ) ), false );
	}

	private static function stage( string $message, bool $busy, ?float $share = null ): array {
		return compact( 'message', 'busy', 'share' );
	}
}
