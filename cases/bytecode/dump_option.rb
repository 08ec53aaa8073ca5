# --dump=insns lists a file, or a program given by -e, without running it.
# rules: bytecode.dump-option
# requires: own_executable IO.popen RubyVM
require "rbconfig"
source = "class Box; end; print :ran.upcase"
File.write("box.rb", source)
[["box.rb"], ["-e", source]].each do |program|
  listing = IO.popen([RbConfig.ruby, "--disable-gems", "--dump=insns", *program], &:read)
  p [listing.include?("<class:Box>"), listing.include?("RAN")]
end
