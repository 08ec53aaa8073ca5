# Tests and specs run from at_exit, in the order that the seed gives.
ARGV.replace(%w[--seed 7])
require "minitest/autorun"

Minitest::StatisticsReporter.prepend(Module.new { def total_time = 1.0 })
Minitest.after_run { puts "after the run" }

class StackTest < Minitest::Test
  def setup = @stack = [1, 2]
  def test_push = assert_equal([1, 2, 3], @stack.push(3))
  def test_fetch = assert_match(/outside/, assert_raises(IndexError) { @stack.fetch(9) }.message)
  def test_output = assert_output("1\n2\n", "") { puts @stack }
  def test_throw = assert_throws(:done) { throw :done }
  def test_child = assert_equal(["child\n", ""], capture_subprocess_io { system("echo child") })
  def test_later = skip("not yet")
end

describe Float do
  let(:third) { 1.0 / 3 }
  it("is close") { _(third * 3).must_be_close_to 1 }
  it("is a number") { _(third).must_be_kind_of Numeric }
end

puts "end of the main file"
