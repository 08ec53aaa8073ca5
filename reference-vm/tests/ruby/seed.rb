require_relative "_check"
require "rbconfig"

# Three threads race, with nothing to order them.
RACE = <<~RUBY
  order = []
  Array.new(3) { |id| Thread.new { 40.times { order << id } } }.each(&:join)
  print order.join
RUBY

def race(*options) = IO.popen([RbConfig.ruby, "--disable-gems", *options, "-e", RACE], &:read)

check race.chars.tally, {"0" => 40, "1" => 40, "2" => 40}

# A seed picks one interleaving, and always the same one.
if RUBY_ENGINE == "rubric"
  outcomes = (1..8).map { |seed| race("--seed=#{seed}") }
  check (1..8).map { |seed| race("--seed=#{seed}") }, outcomes
  check outcomes.map { |outcome| outcome.chars.sort }.uniq.size, 1
  check outcomes.uniq.size > 4, true
  check outcomes.any? { |outcome| outcome.squeeze.size > 3 }, true
end
