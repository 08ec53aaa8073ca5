# require_relative in a file that was loaded through a symbolic link starts beside the real file.
# rules: init.real-folder
# requires: File.symlink File.write Dir.mkdir load require_relative
Dir.mkdir("real")
File.write("real/tool.rb", "require_relative 'helper'")
File.write("real/helper.rb", "puts 'beside the real file'")
File.write("helper.rb", "puts 'beside the link'")
File.symlink("real/tool.rb", "link.rb")
load "./link.rb"
