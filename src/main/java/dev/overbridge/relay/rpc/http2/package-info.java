/**
 * As much of HTTP/2 (RFC 9113) as gRPC uses without TLS, on blocking sockets.
 *
 * <p>It is written here because grpc-java on Netty doubled the time of a preview of 500 resources.
 */
@NullMarked
package dev.overbridge.relay.rpc.http2;

import org.jspecify.annotations.NullMarked;
