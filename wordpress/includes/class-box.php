<?php
/**
 * The box of picks: after the content, as a block, or by a shortcode.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Box {
	private const BLOCK     = 'byway/picks';
	private const SHORTCODE = 'byway';

	public static function add_hooks(): void {
		add_action( 'init', array( self::class, 'register' ) );
		add_action( 'wp_enqueue_scripts', array( self::class, 'enqueue_style' ) );
		add_filter( 'the_content', array( self::class, 'append' ), 30 );
	}

	public static function register(): void {
		Assets::register();
		add_shortcode( self::SHORTCODE, array( self::class, 'render' ) );
		register_block_type( dirname( PLUGIN_FILE ) . '/assets/block.json', array( 'render_callback' => array( self::class, 'render_block' ) ) );
	}

	public static function enqueue_style(): void {
		if ( self::current_post() ) {
			wp_enqueue_style( 'byway-box' );
		}
	}

	/**
	 * @param mixed $content The content, as the filters before this one left it.
	 * @return mixed
	 */
	public static function append( $content ) {
		$post = self::current_post();
		if ( ! $post || ! is_string( $content ) || ! in_the_loop() || get_the_ID() !== $post->ID || ! Settings::get( 'after_content' ) ) {
			return $content;
		}
		$layout    = $post->post_content . ( $GLOBALS['_wp_current_template_content'] ?? '' );
		$is_placed = has_block( self::BLOCK, $layout ) || has_shortcode( $layout, self::SHORTCODE );
		return $is_placed ? $content : $content . self::render( array() );
	}

	public static function render_block( array $attributes ): string {
		$html = self::render( $attributes );
		return '' === $html ? '' : '<div ' . get_block_wrapper_attributes() . ">$html</div>";
	}

	/** @param array|string $attributes Any of `limit`, `heading`, `category` and `exclude_category`. A bare shortcode gives "". */
	public static function render( $attributes ): string {
		$post = self::current_post();
		if ( ! $post ) {
			return '';
		}
		$given   = static fn ( string $name ): string => is_array( $attributes ) ? trim( wp_specialchars_decode( (string) ( $attributes[ $name ] ?? '' ), ENT_QUOTES ) ) : '';
		$limit   = Settings::limit( $given( 'limit' ) );
		$filters = array(
			'category'        => $given( 'category' ),
			'excludeCategory' => $given( 'exclude_category' ),
			'limit'           => $limit > Settings::get( 'limit' ) ? $limit : 0,
		);
		$filters = array_filter( $filters );
		if ( Visitor_View::is_rendering() ) {
			// A list that the content asks for is then ready for the first reader.
			Lists::request( $post->ID, $filters, Lists::SOMETIME );
			return '';
		}
		$list = Lists::get( $post->ID, $filters );
		if ( ! $list && current_user_can( 'edit_post', $post->ID ) ) {
			Worker::wake_after_request();
		}
		$picks = $list ? array_slice( self::still_public( $list->picks ), 0, $limit ) : array();
		if ( ! $picks ) {
			return '';
		}

		wp_enqueue_script( 'byway-box' );
		// The site's own heading is for picks, and would promise too much over the latest posts.
		$headings = '' === $list->ranker ? array() : array_filter( array( $given( 'heading' ), Settings::get( 'heading' ) ) );
		$heading  = $headings ? reset( $headings ) : $list->heading;
		$html     = sprintf(
			'<section class="byway" data-byway-ignore data-ranker="%s" data-events="%s"><h2 class="byway-heading">%s</h2><ul class="byway-list">%s</ul></section>',
			esc_attr( $list->ranker ),
			esc_url( Counts::url() ),
			esc_html( $heading ),
			implode( '', array_map( array( self::class, 'render_pick' ), $picks ) )
		);
		// WordPress looks for shortcodes in a block's output, and a headline may have one.
		return str_replace( '[', '&#x5B;', $html );
	}

	/** A post's headline as plain text. Emphasis is dropped, and any other markup is what the headline is about. */
	public static function headline( int $post_id ): string {
		$title = preg_replace( array( '#</?(em|i|b|strong|span|sub|sup|mark|cite)(\s[^<>]*)?>#i', '#<br\s*/?>#i' ), array( '', ' ' ), get_the_title( $post_id ) );
		$title = trim( html_entity_decode( $title, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
		return '' === $title ? __( '(no title)', 'byway' ) : $title;
	}

	/** The public post whose own page this is. Feeds, embeds, excerpts, a page's metadata and the plugin's own checks get no box. */
	private static function current_post(): ?\WP_Post {
		$is_page = is_singular() && ! is_feed() && ! is_embed() && ! doing_filter( 'get_the_excerpt' ) && ! Page_Check::is_answering();
		$is_head = doing_action( 'wp_head' ) && ! doing_action( 'wp_enqueue_scripts' );
		return $is_page && ! $is_head && Connection::exists() && Visibility::is_public( get_queried_object_id() ) ? get_post( get_queried_object_id() ) : null;
	}

	/** @return object[] The picks whose posts are public and not withheld at this moment, whatever the list says. */
	private static function still_public( array $picks ): array {
		_prime_post_caches( array_map( 'intval', array_column( $picks, 'pick_id' ) ) );
		$withheld = array_flip( Sync::status()['withheld'] );
		return array_filter( $picks, static fn ( object $pick ): bool => ! isset( $withheld[ $pick->pick_id ] ) && Visibility::is_public( (int) $pick->pick_id ) );
	}

	/** The headline, address, date and picture are the post's own, so they are never behind. */
	private static function render_pick( object $pick ): string {
		$post  = get_post( (int) $pick->pick_id );
		$shows = array_flip( Settings::get( 'show' ) );
		$link  = get_permalink( $post );
		if ( '' !== Settings::get( 'campaign' ) ) {
			$link .= ( false === strpos( $link, '?' ) ? '?' : '&' ) . Settings::get( 'campaign' );
		}
		$image = array(
			'alt'     => '',
			'sizes'   => '112px',
			'loading' => 'lazy',
		);
		return sprintf(
			'<li class="byway-pick" data-story="%s">%s<div class="byway-text"><div class="byway-headline"><a href="%s">%s</a></div>%s%s</div></li>',
			esc_attr( $pick->story ),
			isset( $shows['image'] ) && has_post_thumbnail( $post ) ? '<div class="byway-image">' . wp_get_attachment_image( get_post_thumbnail_id( $post ), 'medium', false, $image ) . '</div>' : '',
			esc_url( $link ),
			htmlspecialchars( self::headline( $post->ID ), ENT_QUOTES | ENT_SUBSTITUTE ),
			isset( $shows['why'] ) && '' !== $pick->why ? '<div class="byway-why">' . esc_html( $pick->why ) . '</div>' : '',
			isset( $shows['date'] ) ? '<div class="byway-date">' . esc_html( get_the_date( '', $post ) ) . '</div>' : ''
		);
	}
}
