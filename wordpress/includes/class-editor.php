<?php
/**
 * The editor's panel, and the REST routes behind it. WordPress checks their nonce.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Editor {
	private const PICKS = 8;

	public static function add_hooks(): void {
		add_action( 'rest_api_init', array( self::class, 'add_routes' ) );
		add_action( 'add_meta_boxes', array( self::class, 'add_panel' ) );
	}

	/** It is a sidebar in the block editor, and a box in the classic editor. */
	public static function add_panel(): void {
		$post   = get_post();
		$screen = get_current_screen();
		if ( ! $post || ! $screen || 'post' !== $screen->base || ! Visibility::has_wanted_type( $post ) || ! Connection::exists() ) {
			return;
		}
		wp_enqueue_style( 'byway-panel' );
		wp_enqueue_script( $screen->is_block_editor() ? 'byway-editor' : 'byway-classic' );
		if ( ! $screen->is_block_editor() ) {
			add_meta_box( 'byway', 'Byway', static fn () => print( '<div id="byway-panel"></div>' ), null, 'side' );
		}
	}

	public static function add_routes(): void {
		$text   = array(
			'type'    => 'string',
			'default' => '',
		);
		$choice = array(
			'pick' => array(
				'type'     => 'integer',
				'minimum'  => 1,
				'required' => true,
			),
			'on'   => array(
				'type'    => 'boolean',
				'default' => true,
			),
		);

		$may_edit  = static fn ( \WP_REST_Request $request ): bool => current_user_can( 'edit_post', (int) $request['id'] );
		$may_block = static fn ( \WP_REST_Request $request ): bool => self::may_block( (int) $request['pick'] );
		self::add_route( 'picks', $may_edit, array_fill_keys( array( 'title', 'content' ), $text ) );
		self::add_route( 'pin', $may_edit, $choice );
		self::add_route( 'block', $may_block, $choice );
	}

	/** Each route is answered by the method of its name. */
	private static function add_route( string $name, callable $is_allowed, array $parameters ): void {
		$answer = static function ( \WP_REST_Request $request ) use ( $name ) {
			try {
				return self::$name( $request );
			} catch ( Failure $failure ) {
				return new \WP_Error( 'byway_failure', $failure->getMessage(), array( 'status' => 424 ) );
			}
		};
		register_rest_route(
			'byway/v1',
			"/posts/(?P<id>\d+)/$name",
			array(
				'methods'             => 'POST',
				'callback'            => $answer,
				'permission_callback' => $is_allowed,
				'args'                => $parameters,
			)
		);
	}

	/** A block holds for the whole site, so it is not for authors. */
	private static function may_block( int $pick_id ): bool {
		return current_user_can( 'edit_others_posts' ) && current_user_can( 'edit_post', $pick_id );
	}

	private static function picks( \WP_REST_Request $request ): array {
		$post   = get_post( (int) $request['id'] );
		$draft  = array(
			'story'    => (string) $post->ID,
			'title'    => $request['title'],
			'html'     => Record::shortened( $request['content'] ),
			'language' => Record::language_of( $post ),
		);
		$query  = array(
			'limit'    => self::PICKS,
			'fallback' => '',
		) + Lists::usual_query();
		$answer = Connection::client( 15 )->request( 'POST', 'related', $query, array_filter( $draft, 'is_string' ) );

		$waiting = array_fill_keys( Rules::waiting_pins( $post->ID ), array( 'reason' => array( 'kind' => 'pinned' ) ) );
		$picks   = array();
		foreach ( $waiting + Lists::posts_in( $answer ) as $pick_id => $item ) {
			if ( Visibility::is_public( $pick_id ) ) {
				$picks[] = array(
					'id'       => $pick_id,
					'title'    => Box::headline( $pick_id ),
					'url'      => get_permalink( $pick_id ),
					'why'      => $item['why'] ?? '',
					'pinned'   => 'pinned' === $item['reason']['kind'],
					'mayBlock' => self::may_block( $pick_id ),
				);
			}
		}
		return array(
			'picks' => $picks,
			'note'  => $answer['note'],
		);
	}

	private static function pin( \WP_REST_Request $request ): array {
		Rules::pin( (int) $request['id'], $request['pick'], $request['on'] );
		Worker::wake_after_request();
		return array( 'pinned' => $request['on'] );
	}

	private static function block( \WP_REST_Request $request ): array {
		Rules::block( $request['pick'], $request['on'] );
		Worker::wake_after_request();
		return array( 'blocked' => $request['on'] );
	}
}
