# Opens and closes editor panels, auditing leaked subscriptions with heap walks, ids, weak maps and finalizers.
AUDITS = 400

class Subscription
  attr_reader :topic, :owner_id

  def initialize(topic, owner_id, handler)
    @topic, @owner_id, @handler = topic, owner_id, handler
  end

  def active? = !@handler.nil?
  def cancel = @handler = nil
  def notify(event) = @handler&.call(event)
end

class Bus
  def initialize = @topics = Hash.new { |topics, name| topics[name] = [] }
  def subscribe(topic, owner, &handler) = Subscription.new(topic, owner.object_id, handler).tap { @topics[topic] << it }
  def publish(topic, event) = @topics[topic].keep_if(&:active?).each { |subscription| subscription.notify(event) }.size
end

class Panel
  BUFFERS = {}
  OWNERS = ObjectSpace::WeakMap.new
  ORIGINS = ObjectSpace::WeakKeyMap.new

  attr_reader :kind

  def self.release(slot) = ->(_id) { BUFFERS.delete(slot) }

  def initialize(bus, kind, slot)
    @kind = kind
    buffer = BUFFERS[slot] = []
    ObjectSpace.define_finalizer(self, Panel.release(slot))
    OWNERS[object_id] = self
    @subscriptions = %i[resize theme save].map do |topic|
      bus.subscribe(topic, self) { |event| buffer << event }.tap { ORIGINS[it] = "#{kind}##{topic}" }
    end
  end

  def closed? = @closed

  def close(careless:)
    @subscriptions.drop(careless ? 1 : 0).each(&:cancel)
    @closed = true
  end
end

# An active subscription keeps its panel alive, so the findings do not depend on when the collector runs.
def leaks
  ObjectSpace.each_object(Subscription).select { |found| found.active? && Panel::OWNERS[found.owner_id].closed? }
end

rng = Random.new(48)
bus = Bus.new
visible = []
findings = Hash.new(0)
notified = owners = 0
AUDITS.times do |audit|
  400.times do |n|
    visible << Panel.new(bus, %i[outline search console][rng.rand(3)], audit * 400 + n)
    visible.delete_at(rng.rand(visible.size)).close(careless: rng.rand(25).zero?) if visible.size > 40
    notified += bus.publish(%i[resize theme save][n / 20 % 3], n) if n % 20 == 0
  end
  found = leaks
  owners += found.map(&:owner_id).uniq.size
  found.each do |subscription|
    findings[Panel::ORIGINS[subscription]] += 1
    subscription.cancel
  end
end
puts "notified #{notified}, leaking panels #{owners}, left after repair #{leaks.size}"
findings.sort.each { |origin, count| puts "#{origin} #{count}" }
