require "singleton"

class Settings
  include Singleton

  def initialize
    puts "made once"
    Thread.pass
  end
end

class Overrides < Settings; end

p Array.new(4) { Thread.new { Settings.instance } }.map(&:value).uniq.size
p Overrides.instance.equal?(Settings.instance), Marshal.load(Marshal.dump(Settings.instance)).equal?(Settings.instance)
[-> { Settings.new }, -> { Settings.instance.dup }, -> { Settings.instance.clone }].each do |attempt|
  attempt.call
rescue NoMethodError, TypeError => error
  p error
end
