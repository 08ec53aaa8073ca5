# Ractor: its life and its messages, over the threads and the bell of core/concurrency/ractor.c.
# A message waits in a mailbox, which is a Queue, inside a one-element Array that tells it from no message.
class Ractor
  def self.new(*arguments, name: nil, &block)
    raise ArgumentError, "must be called with a block" unless block
    name = name.nil? ? nil : String.new(name).freeze
    __check_isolated(block)
    __begin unless main.__has_company
    ractor = __blank.__set_up(name, block.source_location)
    body = __detach(block.dup, ractor)
    arguments = arguments.map { |argument| __pass(argument, false) }
    Ractor.__spawn(ractor) { ractor.__run(body, arguments) }
    main.__count(1)
    ractor
  end

  def self.__check_isolated(block)
    captures = __captures(block)
    names = captures.keys - [:yield]
    raise ArgumentError, "can not isolate a Proc because it accesses outer variables (#{names.join(", ")})." unless names.empty?
    raise ArgumentError, "can not isolate a Proc because it uses 'yield'." unless captures.empty?
  end

  def self.__begin
    warn("Ractor API is experimental and may change in future versions of Ruby.", uplevel: 0, category: :experimental)
    __declare_shareable(ENV)
    require "ractor/require"
  end

  def self.main = equal?(Ractor) ? @__main ||= __blank.__set_up(nil, nil) : Ractor.main
  def self.main? = __running.nil?
  def self.current = __running || main
  def self.count = main.__count(0)
  def self.[](key) = current[key]
  def self.receive = current.__receive
  def self.recv = current.__receive

  def self.[]=(key, value)
    current[key] = value
  end

  def self.store_if_absent(key)
    current.__storage_lock.synchronize { current[key].nil? ? current[key] = yield(nil) : current[key] }
  end

  # Libraries set constants and globals as they load, which only the main Ractor may do.
  def self._require(feature)
    return require(feature) if main?
    __spawn(nil) { Thread.current.report_on_exception = false; require(feature) }.value
  end

  def __set_up(name, place)
    @__name = name
    @__place = place
    @__id = place ? Ractor.main.__next_id : 1
    @__storage = {}
    @__storage_lock = Mutex.new
    @__mailbox = Queue.new
    @__offers = []
    @__watchers = {}.compare_by_identity
    self
  end

  # The main Ractor keeps the books.
  def __next_id = @__last_id = (@__last_id || 1) + 1
  def __has_company = @__last_id
  def __count(change) = @__count = (@__count || 1) + change

  def __id = @__id
  def __next_port_id = @__last_port_id = (@__last_port_id || 0) + 1
  def __storage_lock = @__storage_lock
  def name = @__name

  # In the child of a fork its thread is gone without having finished.
  def __ending = @__ending || (:exited if @__thread && !@__thread.alive?)

  def inspect
    status = __ending ? "terminated" : @__thread&.stop? ? "blocking" : "running"
    "#<Ractor:##{[@__id, @__name, @__place&.join(":"), status].compact.join(" ")}>"
  end
  alias to_s inspect

  def [](key)
    raise "Cannot get ractor local storage for non-current ractor" unless equal?(Ractor.current)
    @__storage[key.to_sym]
  end

  def []=(key, value)
    raise "Cannot set ractor local storage for non-current ractor" unless equal?(Ractor.current)
    @__storage[key.to_sym] = value
  end

  def __run(body, arguments)
    @__result = body.call(*arguments)
  rescue Exception => error
    @__error = error
    raise
  ensure
    __finish
  end

  def __lose_thread(thread) = (__finish if thread.equal?(@__thread) && !@__ending)

  def __finish
    (Thread.list - [Thread.current]).each(&:kill).each { |thread| __outlive(thread) }
  ensure
    @__ending = @__error ? :aborted : :exited
    Ractor.main.__count(-1)
    __tell_watchers
  end

  def __outlive(thread)
    thread.join
  rescue Exception
    raise if thread.alive? # otherwise it is that thread's own error
  end

  # A watcher is a Ractor whose bell is to ring, or a port that monitors the end.
  def __tell_watchers
    @__watchers.keys.each do |watcher|
      if Ractor === watcher
        watcher.__ring
      elsif @__ending && !watcher.closed?
        watcher << @__ending
      end
    end
  end

  def __watch(watcher) = @__watchers[watcher] = true

  # Waits, in the current Ractor, until the block gives something.
  def __await
    while true
      rings = __rings
      found = yield
      return found if found
      __listen(rings)
    end
  end

  def __is_closed(mailbox) = mailbox.closed? || !__ending.nil?

  def __deliver(mailbox, message, move)
    raise ClosedError, "The port was already closed" if __is_closed(mailbox)
    mailbox << [Ractor.__pass(message, move)]
    __ring
  end

  def __poll(mailbox)
    return mailbox.pop unless mailbox.empty?
    raise ClosedError, "The port was already closed" if mailbox.closed?
  end

  def __receive(mailbox = @__mailbox) = __await { __poll(mailbox) }[0]
  private def receive = Ractor.receive
  private def recv = Ractor.receive

  def send(message, move: false) = __deliver(@__mailbox, message, move)
  alias << send

  def __outcome
    raise RemoteError.new("thrown by remote Ractor.", ractor: self), cause: @__error if @__error
    @__result
  end

  # Ports and results

  def __has_ended
    __watch(Ractor.current) unless __ending
    __ending
  end

  def __offer = __has_ended && [value]

  # only with RACTOR_PORTS
  def join
    Ractor.current.__await { __has_ended }
    __outcome
    self
  end

  # The result is not copied, so only one Ractor may have it.
  # only with RACTOR_PORTS
  def value
    Ractor.current.__await { __has_ended }
    raise Error, "Only the successor ractor can take a value" unless (@__successor ||= Ractor.current).equal?(Ractor.current)
    __outcome
  end

  # only with RACTOR_PORTS
  def default_port = @__default_port ||= Port.allocate.__attach(self, @__mailbox)

  # only with RACTOR_PORTS
  def close = default_port.close

  # only with RACTOR_PORTS
  def monitor(port)
    return __watch(port) unless __ending
    port << __ending
    false
  end

  # only with RACTOR_PORTS
  def unmonitor(port)
    @__watchers.delete(port)
    self
  end

  # only with RACTOR_PORTS
  def self.select(*sources)
    raise ArgumentError, "specify at least one Ractor::Port or Ractor" if sources.empty?
    raise ArgumentError, "should be Ractor::Port or Ractor" unless sources.all? { |source| Ractor === source || Port === source }
    __select(sources) { |source| source.__offer }
  end

  def self.__select(sources)
    current.__await do
      message = nil
      source = sources.find { |candidate| message = yield(candidate) }
      [source, message[0]] if message
    end
  end

  # Taking and yielding

  def __take_offer
    if (offer = @__offers.shift)
      __ring
      offer
    elsif @__is_spent
      raise ClosedError, "The outgoing-port is already closed"
    elsif __has_ended
      @__is_spent = true
      [__outcome]
    end
  end

  def __yield(message, move)
    raise ClosedError, "The outgoing-port is already closed" if @__is_spent
    @__offers << (offer = [Ractor.__pass(message, move)])
    __tell_watchers
    __await { @__offers.none? { |waiting| waiting.equal?(offer) } }
    nil
  ensure
    @__offers.reject! { |waiting| waiting.equal?(offer) }
  end

  def __poll_inbox = __poll(@__mailbox)

  # only with RACTOR_TAKE_AND_YIELD
  def take = Ractor.current.__await { __take_offer }[0]

  # only with RACTOR_TAKE_AND_YIELD
  def self.yield(message, move: false) = current.__yield(message, move)

  # only with RACTOR_TAKE_AND_YIELD
  def self.select(*ractors)
    raise ArgumentError, "specify at least one ractor or `yield_value`" if ractors.empty?
    source, message = __select(ractors) { |ractor| ractor.equal?(current) ? ractor.__poll_inbox : ractor.__take_offer }
    [source.equal?(current) ? :receive : source, message]
  end

  # only with RACTOR_TAKE_AND_YIELD
  def close_incoming
    was_closed = __is_closed(@__mailbox)
    @__mailbox.close
    __ring
    was_closed
  end

  # only with RACTOR_TAKE_AND_YIELD
  def close_outgoing
    was_closed = @__is_spent || false
    @__is_spent = true
    __tell_watchers
    was_closed
  end
end
