require_relative "_check"
require_relative "_project"
require "coverage"

check_raises(TypeError, "no implicit conversion of Integer into Hash") { Coverage.start(1) }

in_scratch_folder("counted.rb" => "1.to_s\n") do
  Coverage.start
  load "./counted.rb"
  check(Coverage.result(stop: false).values, [[1]])
  check(Coverage.result(clear: true).values, [[1]])
  check(Coverage.running?, true)
  check(Coverage.result.values, [[0]])
  check(Coverage.running?, false)
  check(run_ruby("-rcoverage", "-e", "Coverage.start; Coverage.result(stop: true)")[1], "-e:1: warning: stop implies clear\n")
end
