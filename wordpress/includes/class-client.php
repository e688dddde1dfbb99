<?php
/**
 * Requests to Byway's API.
 *
 * @package Byway
 */

declare( strict_types = 1 );

namespace Byway;

final class Client {
	private string $address;
	private string $token;
	private int $timeout;

	public function __construct( string $address, string $token, int $timeout ) {
		$this->address = $address;
		$this->token   = $token;
		$this->timeout = $timeout;
	}

	/**
	 * @param array<string, scalar> $query Parameters. Byway ignores empty ones.
	 * @throws Failure If there is no answer, or it is an error.
	 */
	public function request( string $method, string $path, array $query = array(), ?array $body = null ): array {
		$headers = array( 'Content-Type' => 'application/json' );
		if ( '' !== $this->token ) {
			$headers['Authorization'] = "Bearer $this->token";
		}
		$response = wp_remote_request(
			rtrim( "$this->address/api/v1/$path?" . http_build_query( $query, '', '&' ), '?' ),
			array(
				'method'      => $method,
				'headers'     => $headers,
				'body'        => null === $body ? null : wp_json_encode( $body, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES ),
				'timeout'     => $this->timeout,
				// A redirect would take the token along.
				'redirection' => 0,
			)
		);
		if ( is_wp_error( $response ) ) {
			/* translators: 1: Byway's address, 2: the network's error. */
			throw new Failure( sprintf( __( 'Byway cannot be reached at %1$s: %2$s', 'byway' ), $this->address, $response->get_error_message() ) );
		}

		$status = (int) wp_remote_retrieve_response_code( $response );
		$answer = json_decode( wp_remote_retrieve_body( $response ), true );
		if ( $status < 300 && is_array( $answer ) ) {
			return $answer;
		}
		if ( is_string( $answer['detail'] ?? null ) ) {
			throw new Failure( $answer['detail'], $status );
		}
		/* translators: 1: Byway's address, 2: an HTTP status. */
		$message = sprintf( __( 'The answer from %1$s is not from Byway (HTTP %2$d). Check the address and any proxy.', 'byway' ), $this->address, $status );
		// A proxy's limit on size is the one error of its own that a smaller request avoids.
		throw new Failure( $message, 413 === $status ? $status : 0 );
	}
}
