# Steps through a bin packer with set_trace_func, watching locals and cutting long runs short with throw.
RUNS = 3800

class Packer
  def initialize(capacity)
    @capacity = capacity
  end

  def pack(weights)
    bins = []
    weights.sort.reverse_each do |weight|
      place(bins, weight)
    end
    bins.size
  end

  def place(bins, weight)
    index = 0
    while index < bins.size
      room = @capacity - bins[index]
      return bins[index] += weight if weight <= room

      index += 1
    end
    bins << weight
  end
end

class Debugger
  attr_reader :events, :watched

  def initialize
    @events = Hash.new(0)
    @watched = Hash.new { |log, name| log[name] = [] }
    @breakpoints = {}
  end

  def break_in(method, &condition) = @breakpoints[method] = condition

  def run(budget:, watch:)
    last = nil
    catch(:stop) do
      set_trace_func(lambda do |event, _file, _line, method, scope, owner|
        next unless owner == Packer

        events[event] += 1
        case event
        when "line"
          throw :stop, :out_of_budget if (budget -= 1).zero?
          next unless scope.local_variable_defined?(watch)

          value = scope.local_variable_get(watch)
          watched[watch] << (last = value) if value && value != last
        when "call"
          throw :stop, :breakpoint if @breakpoints[method]&.call(scope)
        end
      end)
      yield
      :finished
    ensure
      set_trace_func(nil)
    end
  end
end

rng = Random.new(50)
debugger = Debugger.new
debugger.break_in(:place) { |scope| scope.local_variable_get(:weight) == 13 && scope.local_variable_get(:bins).size > 5 }
bins = 0
outcomes = Array.new(RUNS) do |n|
  weights = Array.new(rng.rand(6..22)) { rng.rand(5..70) }
  debugger.run(budget: 350, watch: n.even? ? :room : :index) { bins += Packer.new(100).pack(weights) }
end
puts outcomes.tally.sort.inspect, "bins #{bins}"
puts %w[call line return].map { |event| "#{event}=#{debugger.events[event]}" }.join(" ")
debugger.watched.sort.each { |name, values| puts "#{name}: #{values.size} changes, sum #{values.sum}" }
