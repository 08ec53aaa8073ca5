# Scripts as editors save them: with CRLF, a byte order mark, or no final newline.
require_relative "_check"
require_relative "_project"

BOM = "\uFEFF"
SAVINGS = [proc { it.gsub("\n", "\r\n") }, proc { BOM + it }, proc { it.chomp }, proc { BOM + it.chomp.gsub("\n", "\r\n") }].freeze

def result_of(text, *options)
  File.binwrite("script.rb", text)
  run_ruby("--disable-gems", *options, "script.rb")
end

LITERALS = <<'RUBY'
# frozen_string_literal: true
=begin
ignored
=end
texts = ["a
b", 'c\
d', "e\
f", %w[g
h], /i
j/.source, :"k
l", <<PLAIN, <<~INDENTED, <<'RAW']
m #{1 + \
2}
PLAIN
    n\
    o

     p
  INDENTED
q\
RAW
$result = [__LINE__, "".frozen?, texts
  .first(9)]
RUBY
VALUES = [22, true, ["a\nb", "c\\\nd", "ef", %w[g h], "i\nj", :"k\nl", "m 3\n", "no\n\n p\n", "q\\\n"]].freeze
ENDINGS = {
  "$result = <<TEXT\na\nTEXT\n" => "a\n", "$result = 1\n=begin\n=end\n" => 1, "$result = 2 # note\n" => 2,
  "$result = 3\n__END__\n" => 3, "$result = __ENCODING__\n" => Encoding::UTF_8, LITERALS => VALUES,
  "# coding: iso-8859-1\n$result = __ENCODING__\n" => Encoding::ISO_8859_1,
  "#!/usr/bin/ruby -W1\n# -*- coding: binary -*-\n$result = __ENCODING__\n" => Encoding::BINARY
}.freeze

in_scratch_folder({}) do
  ENDINGS.to_a.product(SAVINGS) do |(text, value), saving|
    File.binwrite("library.rb", saving.call(text))
    [-> { load "./library.rb" }, -> { eval(saving.call(text)) }].each do |run|
      $result = nil
      run.call
      check($result, value)
    end
  end

  data = "p DATA.pos, DATA.read\n__END__\nrest\n"
  check(SAVINGS.map { result_of(it.call(data)).first }, ["32\n\"rest\\r\\n\"\n", "33\n\"rest\\n\"\n", "30\n\"rest\"\n", "35\n\"rest\"\n"])
  check(result_of("p DATA.read\r\n__END__"), ["\"\"\n", "", 0])

  warning = "script.rb:1: warning: shebang line ending with \\r may cause problems\n"
  check(result_of("#!/usr/bin/env ruby -w\r\np $VERBOSE\r\n"), ["true\n", warning, 0])
  check(result_of("#{BOM}#!/usr/bin/env ruby -w\np $VERBOSE\n"), ["false\n", "", 0])
  check(result_of("#!/bin/sh\nexec ruby -x \"$0\" )\n#!ruby\np __LINE__\n"), ["4\n", "", 0])
  check(result_of("#!/usr/bin/env #{File.basename(RbConfig.ruby)}\n# coding: binary\np __ENCODING__ == Encoding::BINARY"), ["true\n", "", 0])
  check(result_of(BOM), ["", "", 0])
end
