# A further mailbox of a Ractor. Any Ractor can send to it, and only its creator can receive from it.
class Ractor::Port
  def initialize = __attach(Ractor.current, Queue.new)

  def __attach(owner, mailbox)
    @__owner = owner
    @__mailbox = mailbox
    @__id = owner.__next_port_id
    Ractor.__declare_shareable(freeze)
  end

  def send(message, move: false)
    @__owner.__deliver(@__mailbox, message, move)
    self
  end
  alias << send

  def receive = __checked_owner.__receive(@__mailbox)
  def __offer = __checked_owner.__poll(@__mailbox)
  def closed? = @__owner.__is_closed(@__mailbox)
  def inspect = "#<Ractor::Port to:##{@__owner.__id} id:#{@__id}>"

  def close
    raise Ractor::Error, "closing port by other ractors is not allowed" unless @__owner.equal?(Ractor.current)
    @__mailbox.close
    @__owner.__ring
    self
  end

  def __checked_owner
    raise Ractor::Error, "only allowed from the creator Ractor of this port" unless @__owner.equal?(Ractor.current)
    @__owner
  end
end
