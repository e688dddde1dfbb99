<?php
/**
 * Loads each class from its file: Byway\Settings_Page from class-settings-page.php.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

spl_autoload_register(
	static function ( string $name ): void {
		if ( preg_match( '/^Byway\\\\(\w+)$/', $name, $parts ) ) {
			$file = __DIR__ . '/class-' . strtolower( strtr( $parts[1], '_', '-' ) ) . '.php';
			if ( is_file( $file ) ) {
				require $file;
			}
		}
	}
);
