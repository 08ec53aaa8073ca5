require_relative "_check"
require_relative "_project"

def ruby(*words, env: {}) = run_ruby("--disable-gems", *words, env:)

def check_refused(word, complaint)
  output, errors, status = ruby(word, "-e", "puts 1")
  check([output, errors.include?(complaint), status], ["", true, 1])
end

files = {
  "shebang.rb" => "#!/usr/bin/env ruby -w\np $VERBOSE",
  "broken.rb" => "puts 1\nif",
  "inner/data.rb" => "print DATA.read, ARGV\n__END__\nrest",
  "crash.rb" => "def inner = Process.kill(:SEGV, $$)\n[1].each { inner; sleep 5 }",
}

in_scratch_folder(files) do
  check(ruby("shebang.rb"), ["true\n", "", 0])
  check(ruby("-Cinner", "data.rb", "-w"), ['rest["-w"]', "", 0])
  check(ruby("-wde", "p [$VERBOSE, $DEBUG]")[0], "[true, true]\n")
  check(ruby("-W:no-experimental", "-e", "p Warning[:experimental]", env: { "RUBYOPT" => "-W:experimental" })[0], "false\n")
  check(ruby("broken.rb").then { |output, errors, status| [output, errors.include?("broken.rb:2"), status] }, ["", true, 1])
  check(ruby("absent.rb")[1].end_with?("No such file or directory -- absent.rb (LoadError)\n"), true)
  check(ruby("--backtrace-limit=1", "-e", "raise IOError, 'x', %w[a b c d]"), ["", "a: x (IOError)\n\tfrom b\n\t ... 2 levels...\n", 1])
  check_refused("--unheard-of", "invalid option --unheard-of")

  _, errors, ending = ruby("crash.rb")
  unless errors.include?("AddressSanitizer: SEGV") # a build that has it leaves the report to it
    check([errors.include?("[BUG] Segmentation fault"), errors.match?(/crash.rb:1:in '.*inner'/), ending.class], [true, true, String])
  end

  next unless RUBY_ENGINE == "rubric"
  check(ruby("--edition=3.1", "-e", "print RUBY_VERSION[0, 3]")[0], "3.1")
  check(ruby("--dump=insns", "-e", "puts 1")[0].include?("putself"), true)
  check_refused("--edition=2.7", "unknown edition '2.7'")
  check_refused("--gc=copying", "unknown collector 'copying'")
  check_refused("--replay=1", "--replay needs a token")
  check_refused("--explore=1", "--explore needs")
  check_refused("--cue=TERM", "--cue needs")
  check_refused("--seed=some", "--seed needs a whole number")
  check_refused("-n", "-n is not built")
end
