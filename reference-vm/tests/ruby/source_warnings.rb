require_relative "_check"
require_relative "_project"

def warnings(*words) = run_ruby("--disable-gems", *words)[1]

in_scratch_folder("library.rb" => "return 3") do
  ignored = "warning: argument of top-level return is ignored\n"
  check(run_ruby("--disable-gems", "-e", "return 3"), ["", "-e: #{ignored}", 0])
  check(warnings("-r", "./library", "-e", "return"), "#{File.expand_path("library.rb")}: #{ignored}")
  check(warnings("-W0", "-e", "return 3"), "")
  check(warnings("-e", "1.times { return 3 }"), "")

  unset = "-e:1: warning: global variable '$unset' not initialized\n"
  check(warnings("-w", "-e", "p $unset"), unset)
  check(warnings("-w", "-e", "$unset &&= 1"), unset)
  check(warnings("-w", "-e", "$unset ||= 1; $set = nil; p $unset, $set, $~, $_, $;, $-i, defined?($other)"), "")
  check(warnings("-e", "p $unset"), "")
end
