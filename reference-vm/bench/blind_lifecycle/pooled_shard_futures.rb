# Fans lookups out to worker threads as futures that borrow pooled connections and carry errors back.
BATCHES = 13_000

class MissingShard < StandardError; end

class Future
  def initialize
    @lock = Mutex.new
    @settled = ConditionVariable.new
  end

  def settle
    outcome = begin
      [:ok, yield]
    rescue StandardError => e
      [:error, e]
    end
    @lock.synchronize do
      @outcome = outcome
      @settled.broadcast
    end
  end

  def value
    state, result = @lock.synchronize do
      @settled.wait(@lock) until @outcome
      @outcome
    end
    state == :ok ? result : raise(result)
  end
end

class Executor
  def initialize(size)
    @tasks = Queue.new
    @threads = Array.new(size) { Thread.new { loop { (@tasks.pop or break).call } } }
  end

  def submit(&work) = Future.new.tap { |future| @tasks << -> { future.settle(&work) } }

  def shut_down
    @tasks.close
    @threads.each(&:join)
  end
end

class Pool
  attr_reader :members

  def initialize(size, &)
    @members = Array.new(size, &)
    @idle = Queue.new(@members)
  end

  def with
    connection = @idle.pop
    yield connection
  ensure
    @idle << connection
  end
end

Connection = Struct.new(:shards, :queries) do
  def count(shard, range)
    self.queries += 1
    Thread.pass if range.begin % 8 == 0
    rows = shards.fetch(shard) { raise MissingShard, "shard #{shard} is offline" }
    rows.count { |row| range.cover?(row) }
  end
end

rng = Random.new(49)
shards = (0...16).to_h { |shard| [shard, Array.new(12) { rng.rand(1000) }] }.except(11)
pool = Pool.new(3) { Connection.new(shards, 0) }
executor = Executor.new(5)
callers = Array.new(3) do |number|
  Thread.new(Random.new(490 + number)) do |own|
    BATCHES.times.with_object(Hash.new(0)) do |_, tally|
      range = own.rand(800).then { it..it + 200 }
      futures = Array.new(6) { own.rand(16) }.map { |shard| executor.submit { pool.with { it.count(shard, range) } } }
      futures.each do |future|
        found = future.value
        tally[:rows] += found
      rescue MissingShard
        tally[:offline] += 1
      end
    end
  end
end
callers.each_with_index { |thread, i| puts "caller #{i}: #{thread.value.sort.inspect}" }
executor.shut_down
puts "queries #{pool.members.sum(&:queries)}"
