# Runs a bank of lifts whose behaviour is declared with a state machine DSL of guards and callbacks.
TICKS = 180_000

module StateMachine
  Transition = Struct.new(:to, :guard, :action)

  class Definition
    attr_reader :table

    def initialize = @table = {}

    def state(name, &)
      @current = @table[name] = []
      instance_eval(&)
    end

    def go(to, provided: nil, &action) = @current << Transition.new(to, provided, action)
  end

  def states(&)
    table = Definition.new.tap { |definition| definition.instance_eval(&) }.table
    table.each_key { |name| define_method(:"#{name}?") { @state == name } }
    define_method(:tick) do |now|
      transition = table.fetch(@state).find { |t| t.guard.nil? || send(t.guard) } or next
      instance_exec(now, &transition.action) if transition.action
      @state = transition.to
    end
  end
end

module Metered
  def usage = @usage ||= Hash.new(0)
  def tick(now) = super.tap { usage[@state] += 1 }
end

Rider = Struct.new(:from, :to, :called_at, :arrived_at)

class Lift
  extend StateMachine
  prepend Metered
  CAPACITY = 6

  attr_reader :floor, :waiting, :delivered

  states do
    state :idle do
      go :open, provided: :stop_here?
      go(:moving, provided: :work?) { @heading = targets.min_by { |target| (target - floor).abs } <=> floor }
    end
    state :moving do
      go :open, provided: :stop_here?
      go(:moving, provided: :more_ahead?) { @floor += @heading }
      go :idle
    end
    state(:open) { go(:closing) { |now| exchange_riders(now) } }
    state :closing do
      go :moving, provided: :more_ahead?
      go :idle
    end
  end

  def initialize
    @state, @floor, @heading = :idle, 0, 1
    @waiting, @aboard, @delivered = [], [], []
  end

  def cost(rider)
    gap = rider.from - floor
    gap.abs + (idle? || gap * @heading >= 0 ? 0 : 12) + 3 * (waiting.size + @aboard.size)
  end

  private

  def targets = @aboard.map(&:to) | (@aboard.size < CAPACITY ? waiting.map(&:from) : [])
  def work? = !targets.empty?
  def stop_here? = targets.include?(floor)
  def more_ahead? = targets.any? { |target| (target <=> floor) == @heading }

  def exchange_riders(now)
    leaving, @aboard = @aboard.partition { |rider| rider.to == floor }
    delivered.concat(leaving.each { |rider| rider.arrived_at = now })
    boarding = waiting.select { |rider| rider.from == floor }.first(CAPACITY - @aboard.size)
    @waiting -= boarding
    @aboard += boarding
  end
end

rng = Random.new(43)
lifts = Array.new(4) { Lift.new }
TICKS.times do |now|
  if rng.rand < (now % 1000 < 300 ? 0.55 : 0.15)
    upper = rng.rand(1..19)
    rider = Rider.new(*[[0, upper], [upper, 0], [upper, (upper + 7) % 20]][rng.rand(3)], now)
    lifts.min_by { |lift| lift.cost(rider) }.waiting << rider
  end
  lifts.each { |lift| lift.tick(now) }
end
journeys = lifts.flat_map(&:delivered).map { |rider| rider.arrived_at - rider.called_at }
puts "riders #{journeys.size} mean #{journeys.sum.fdiv(journeys.size).round(2)} worst #{journeys.max}"
lifts.each { |lift| puts lift.usage.sort.map { |state, ticks| "#{state}=#{ticks}" }.join(" ") }
