import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Refusal } from '../exchange';
import { NodeExchange } from './node-exchange';

/** A request to upgrade a connection. Node gives it a socket and no response. */
export class UpgradeExchange extends NodeExchange {
  constructor(
    request: IncomingMessage,
    private readonly socket: Socket,
  ) {
    super(request, new ServerResponse(request));
    // Node has taken its own listener off, and an error that nobody hears ends the process.
    socket.on('error', () => socket.destroy());
  }

  override get gone(): boolean {
    return this.socket.destroyed || this.socket.readableEnded;
  }

  override signal(): AbortSignal {
    const controller = new AbortController();
    this.onGone(() => controller.abort('closed'));
    return controller.signal;
  }

  override onFinish(listener: (status: number | undefined) => void, abandonAfterMs: number): void {
    const { socket } = this;
    const sentBefore = socket.bytesWritten;
    this.onGone(() => {
      if (socket.destroyed || socket.bytesWritten !== sentBefore) return listener(undefined);
      // The caller has closed only its half, and the handshake is still being worked on.
      const timer = setTimeout(() => socket.destroy(), abandonAfterMs).unref();
      socket.once('close', () => {
        clearTimeout(timer);
        listener(undefined);
      });
    });
  }

  override refuse(refusal: Refusal): void {
    // Pipelined behind an unanswered request, the socket still belongs to that one's response.
    if (this.gone || (this.socket as { _httpMessage?: unknown })._httpMessage) {
      this.socket.destroy();
      return;
    }
    this.response.shouldKeepAlive = false;
    this.response.assignSocket(this.socket);
    this.response.once('finish', () => this.socket.destroySoon());
    super.refuse(refusal);
  }

  /** The server's sockets allow half-open connections, so a caller who leaves only ends one. */
  private onGone(listener: () => void): void {
    const once = (): void => {
      this.socket.off('end', once).off('close', once);
      listener();
    };
    if (this.gone) once();
    else this.socket.on('end', once).on('close', once);
  }
}
