# A failure and an error are reported, and decide the exit status.
# status: 1
ARGV.replace(%w[--seed 3])
require "minitest/autorun"

Minitest::StatisticsReporter.prepend(Module.new { def total_time = 1.0 })

class BrokenTest < Minitest::Test
  def test_good = assert_includes(1..3, 2)
  def test_wrong = assert_equal({ a: 1 }, { a: 2 })
  def test_long = assert_equal("one\ntwo\nthree", "one\n2\nthree")
  def test_error = Integer("seven")
end
