<?php
/**
 * A request to Byway that did not succeed.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

/** Its code is the HTTP status, or 0 if Byway did not answer. */
final class Failure extends \RuntimeException {
	/** Whether Byway turned down what was asked, so that other requests may still succeed. */
	public function is_refusal(): bool {
		return in_array( $this->getCode(), array( 400, 403, 404, 413, 422 ), true );
	}
}
