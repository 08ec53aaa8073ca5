# A require that is left by a throw or an error does not count as done.
# rules: unwinding.builtin-state
# requires: catch File require
File.write("feature.rb", "$step.call")
$step = -> { throw :out }
catch(:out) { require "./feature.rb" }
$step = -> { raise "x" }
require "./feature.rb" rescue puts "failed"
$step = -> { puts "loaded" }
p require("./feature.rb"), require("./feature.rb")
