require_relative "_check"
require_relative "_project"

$runs = []
files = {
  "first/shared.rb" => "$runs << :first",
  "second/shared.rb" => "$runs << :second",
  "first/linked.rb" => "$runs << :linked",
  "first/cycle.rb" => "$runs << require('cycle')",
  "first/failing.rb" => "$runs << :failing; raise IOError",
  "first/slow.rb" => "$started << true; Thread.pass until $waiter&.stop?; $runs << :slow",
  "first/monitor.rb" => "$runs << :own_monitor",
  "first/lazy.rb" => "class Lazy; end; $runs << Object.autoload?(:Lazy)",
  "first/empty.rb" => "",
  "second/blank.rb" => "",
  "first/halves.rb" => "class Halves; $started << true; Thread.pass until $waiter&.stop?; WHOLE = true; end",
  "wrapped.rb" => "WRAPPED = 1; $runs << __FILE__",
}

def runs_of
  $runs = []
  yield
  $runs
end

def racing(first, second)
  $started = Queue.new
  $waiter = nil
  loader = Thread.new(&first)
  $started.pop
  $waiter = Thread.new(&second)
  [loader.value, $waiter.value]
end

in_scratch_folder(files) do |folder|
  $LOAD_PATH.unshift("#{folder}/first", "second")

  # One file has many names.
  check(runs_of { require "shared" }, [:first])
  random = Random.new(11)
  30.times do
    detour = Array.new(random.rand(4)) { ["./", "../first/", "../second/../first/"][random.rand(3)] }.join
    check(require("#{["./", "#{folder}/"][random.rand(2)]}first/#{detour}shared#{[".rb", ""][random.rand(2)]}"), false)
  end
  File.symlink("first/linked.rb", "link.rb")
  check(runs_of { require "./link"; require "linked" }, [:linked])

  # The program may edit both lists.
  $LOADED_FEATURES.delete("#{folder}/first/shared.rb")
  $LOAD_PATH[0], $LOAD_PATH[1] = $LOAD_PATH[1], $LOAD_PATH[0]
  check(runs_of { require "shared" }, [:second])
  check(require("shared"), false)
  $LOAD_PATH[0] = "absent"
  check(runs_of { require "shared" }, [:first])
  $LOAD_PATH[0] = "second"
  check($LOAD_PATH.resolve_feature_path("empty"), [:rb, "#{folder}/first/empty.rb"])

  check(runs_of { require "cycle" }, [false])
  check(runs_of { 2.times { check_raises(IOError) { require "failing" } } }, [:failing, :failing])
  check(check_raises(LoadError, "cannot load such file -- absent") { require "absent" }.path, "absent")
  check_raises(LoadError) { load "first" }
  check(runs_of { require "#{folder}/first/monitor" }, [:own_monitor])
  check(runs_of { check(racing(proc { require "slow" }, proc { require "slow" }), [true, false]) }, [:slow])

  wrapper = Module.new
  check(runs_of { load "wrapped.rb", wrapper }, ["wrapped.rb"])
  check([wrapper.constants, defined?(WRAPPED)], [[:WRAPPED], nil])

  Object.autoload(:Lazy, "replaced")
  Object.autoload(:Lazy, "lazy")
  check([Object.autoload?(:Lazy), Object.const_defined?(:Lazy)], ["lazy", true])
  check(runs_of { Lazy }, [nil])
  Object.autoload(:Never, "empty")
  check_raises(NameError) { Never }
  check(Object.constants.include?(:Never), false)
  Object.autoload(:Later, "#{folder}/second/blank.rb")
  check(eval("class Later; name; end"), "Later")
  Object.autoload(:Broken, "failing")
  check_raises(IOError) { Broken }
  check(Object.autoload?(:Broken), "failing")
  check_raises(NameError) { Object.autoload(:lower, "lazy") }

  # Another thread never sees a class that is half loaded.
  Object.autoload(:Halves, "halves")
  whole = proc { Halves.const_defined?(:WHOLE) }
  check(racing(whole, whole), [true, true])
end

in_scratch_folder("~tilde.rb" => "$tilde = true", "(evaluated)/beside.rb" => "$beside = true") do |folder|
  home, ENV["HOME"] = ENV["HOME"], folder
  check([require("~/~tilde"), $tilde], [true, true])
  ENV["HOME"] = home
  check(eval("__dir__", binding, "(evaluated)/text.rb"), "(evaluated)")
  check([eval("require_relative 'beside'", binding, "(evaluated)/text.rb"), $beside], [true, true])
end
