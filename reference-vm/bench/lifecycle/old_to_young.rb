# A long-lived cache whose entries are replaced all the time.
class Entry
  attr_accessor :value, :hits

  def initialize
    @value = nil
    @hits = 0
  end
end

entries = Array.new(200_000) { Entry.new }
recent = Array.new(50_000)
slot = 0
5_000_000.times do |tick|
  slot = (slot + 7919) % entries.size
  entry = entries[slot]
  entry.value = [tick, slot]
  entry.hits += 1
  recent[tick % recent.size] = entry.value
end
puts entries.sum(&:hits), recent.last.first
