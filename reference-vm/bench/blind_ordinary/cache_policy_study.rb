# Replays skewed request traces against LRU, LFU, clock and expiring caches that share one interface.
REQUESTS = 50_000

class Cache
  attr_reader :hits, :evictions

  def initialize(capacity:)
    @capacity = capacity
    @entries = {}
    @hits = @evictions = 0
  end

  def fetch(key, **)
    if @entries.key?(key)
      @hits += 1
      touched(key)
      return @entries[key]
    end
    if @entries.size >= @capacity
      @evictions += 1
      @entries.delete(victim)
    end
    admitted(key)
    @entries[key] = yield(key)
  end

  private

  def touched(_key) = nil
  def admitted(_key) = nil
  def victim = @entries.first.first
end

class Lru < Cache
  private def touched(key) = @entries[key] = @entries.delete(key)
end

class Lfu < Cache
  private

  def counts = @counts ||= {}
  def buckets = @buckets ||= Hash.new { |hash, count| hash[count] = Set.new }
  def admitted(key) = buckets[@lowest = counts[key] = 1] << key

  def touched(key)
    count = counts[key]
    @lowest += 1 if buckets[count].delete(key).empty? && @lowest == count
    buckets[counts[key] = (count + 1).clamp(..16)] << key
    @lowest = @lowest.clamp(..16)
  end

  def victim
    buckets[@lowest].first.tap do |key|
      buckets[@lowest].delete(key)
      counts.delete(key)
    end
  end
end

class SecondChance < Cache
  private

  def ring = @ring ||= []
  def marked = @marked ||= Set.new
  def admitted(key) = ring.push(key)
  def touched(key) = marked.add(key)

  def victim
    ring.push(ring.shift) while marked.delete?(ring.first)
    ring.shift
  end
end

class Expiring < Lru
  def fetch(key, now:, ttl: 1500)
    @entries.delete(key) if @entries[key]&.then { |_, deadline| deadline <= now }
    value, = super(key) { [yield(key), now + ttl] }
    value
  end
end

rng = Random.new(44)
skewed = -> { (3000**rng.rand).to_i }
traces = {
  pages: Array.new(REQUESTS) { "/wiki/#{skewed.call}" },
  tiles: Array.new(REQUESTS) { |n| [skewed.call / 40, (n / 500 + rng.rand(12)) % 90] },
  scans: Array.new(REQUESTS) { |n| n % 2000 < 600 ? 10_000 + n % 7000 : skewed.call }
}
traces.each do |name, trace|
  caches = [Cache, Lru, Lfu, SecondChance, Expiring].map { |policy| policy.new(capacity: 250) }
  served = caches.map { |cache| trace.each_with_index.sum { |key, now| cache.fetch(key, now:) { "body of #{it}" }.size } }
  raise "policies served different bodies" unless served.uniq.one?

  rates = caches.map { |cache| format("%s %.1f%%", cache.class, 100.0 * cache.hits / trace.size) }
  puts "#{name}: #{rates.join(", ")}; #{caches.sum(&:evictions)} evictions"
end
