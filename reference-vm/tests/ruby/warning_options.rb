require_relative "_check"
require_relative "_project"

# $VERBOSE, and then whether deprecated and experimental warnings are on.
def settings(*options, rubyopt: nil)
  program = "print [$VERBOSE, Warning[:deprecated], Warning[:experimental]].inspect"
  run_ruby("--disable-gems", *options, "-e", program, env: { "RUBYOPT" => rubyopt })[0]
end

in_scratch_folder("wrapped.sh" => "#!/bin/sh\nexit 1\n#!ruby -w\nprint $VERBOSE\n") do
  check(run_ruby("--disable-gems", "wrapped.sh"), ["true", "", 0])
  check(settings("-W0"), "[nil, false, false]")
  check(settings("-W0", "-W1"), "[false, false, false]")
  check(settings("-W:no-deprecated", "-W:no-experimental", "-w"), "[true, true, true]")
  check(settings("-W:deprecated", "-W1"), "[false, false, true]")
  check(settings("--verbose"), "[true, false, true]")
  check(settings(rubyopt: "-W:deprecated -W:no-deprecated"), "[false, false, true]")
  check(settings("-w", rubyopt: "-W:no-deprecated"), "[true, true, true]")
  check(settings("-W:experimental", rubyopt: "-W0"), "[nil, false, true]")
  check(run_ruby("--disable-gems", "-w", "-e", "$= = true; print $=, $-i.inspect"),
        ["falsenil", "-e:1: warning: variable $= is no longer effective; ignored\n-e:1: warning: variable $= is no longer effective\n", 0])
end
