name: talon
description: Snapszer and Chinchón for your app, against a Talon server or offline against its bots.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0
