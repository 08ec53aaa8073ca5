# Fans new posts out into the timelines of a long-lived follower graph whose edges keep changing.
ACTIONS = 170_000
MEMBERS = 25_000

Post = Struct.new(:author, :text, :reactions, :quoted)
Entry = Struct.new(:post, :at)
Follow = Struct.new(:follower, :since)

class Member
  attr_reader :handle, :followers, :timeline
  attr_accessor :status

  def initialize(handle)
    @handle = handle
    @followers = []
    @timeline = []
  end

  def follow(other, now)
    other.followers.shift if other.followers.size >= 14
    other.followers << Follow.new(self, now)
  end

  def publish(text, now, quoting: nil)
    self.status = post = Post.new(self, text, nil, quoting)
    followers.each { |edge| edge.follower.deliver(Entry.new(post, now)) }.size
  end

  def deliver(entry)
    timeline.unshift(entry)
    timeline.pop if timeline.size > 8
  end

  def react(kind)
    post = timeline.last&.post or return
    ((post.reactions ||= {})[kind] ||= []) << "#{handle} reacted"
  end

  def audience(hops)
    seen = Set[self]
    hops.times.inject([self]) do |ring, _|
      ring.flat_map(&:followers).map(&:follower).select { |member| seen.add?(member) }
    end
    seen.size
  end
end

rng = Random.new(47)
members = Array.new(MEMBERS) { |i| Member.new("member#{i}") }
anyone = -> { members[rng.rand(MEMBERS)] }
members.each { |member| 6.times { member.follow(anyone.call, 0) } }

deliveries = reach = 0
ACTIONS.times do |now|
  member = anyone.call
  case rng.rand(100)
  when 0...35 then deliveries += member.publish("update #{now} from #{member.handle}", now)
  when 35...45 then deliveries += member.publish("look at this", now, quoting: member.timeline.first&.post)
  when 45...75 then member.react(now.even? ? :like : :save)
  when 75...99 then member.follow(anyone.call, now)
  else reach += member.audience(2)
  end
end
posts = members.filter_map(&:status)
puts "deliveries #{deliveries} reach #{reach} edges #{members.sum { it.followers.size }}"
puts "timeline entries #{members.sum { it.timeline.size }} quotes #{posts.count(&:quoted)}"
puts "reactions #{posts.filter_map(&:reactions).sum { |table| table.values.sum(&:size) }}"
