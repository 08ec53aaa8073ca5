require_relative "_check"
require_relative "_project"

in_scratch_folder("library.rb" => "proc { eval('return') }.call") do
  check(check_raises(LocalJumpError, "unexpected return") { load "./library.rb" }.reason, :return)
  check(run_ruby("-e", "begin; 1.times { eval('return') }; rescue LocalJumpError; print 1; end"), ["1", "", 0])
  check(run_ruby("-e", "eval('1.times { return }'); print 1"), ["", "", 0])
  check(run_ruby("-e", "eval('return', TOPLEVEL_BINDING); print 1"), ["", "", 0])
end

def returns_from_block = [proc { eval("return 3") }.call]
check(returns_from_block, 3)
check(-> { [proc { eval("return 4") }.call] }.call, 4)
