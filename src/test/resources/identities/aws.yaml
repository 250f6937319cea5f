server: aws
