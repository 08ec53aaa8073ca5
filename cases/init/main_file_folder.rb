# The main file knows its folder, even after the program has left it.
# rules: init.real-folder
# requires: __dir__ File.realpath Dir.chdir
folder = File.dirname(File.realpath(__FILE__))
Dir.chdir("/")
p __dir__ == folder
