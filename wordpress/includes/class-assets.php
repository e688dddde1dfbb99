<?php
/**
 * The plugin's scripts and styles.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Assets {
	/** What each script needs. */
	private const SCRIPTS = array(
		'box'      => array(),
		'block'    => array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' ),
		'panel'    => array( 'wp-api-fetch', 'wp-components', 'wp-element', 'wp-i18n' ),
		'editor'   => array( 'byway-panel', 'wp-blocks', 'wp-data', 'wp-edit-post', 'wp-plugins', 'wp-rich-text' ),
		'classic'  => array( 'byway-panel' ),
		'settings' => array( 'wp-api-fetch' ),
	);

	public static function register(): void {
		foreach ( self::SCRIPTS as $name => $needs ) {
			wp_register_script( "byway-$name", plugins_url( "assets/$name.js", PLUGIN_FILE ), $needs, VERSION, true );
		}
		wp_set_script_translations( 'byway-panel', 'byway' );
		wp_register_style( 'byway-box', plugins_url( 'assets/box.css', PLUGIN_FILE ), array(), VERSION );
		wp_register_style( 'byway-panel', plugins_url( 'assets/panel.css', PLUGIN_FILE ), array( 'wp-components' ), VERSION );
	}
}
